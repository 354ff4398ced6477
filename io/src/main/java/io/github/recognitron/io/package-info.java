/** Audio, label, table and image files. */
@NullMarked
package io.github.recognitron.io;

import org.jspecify.annotations.NullMarked;
