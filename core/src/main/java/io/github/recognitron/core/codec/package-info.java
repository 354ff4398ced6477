/** Model files, and how each part of a recogniser is written to one and read back. */
@NullMarked
package io.github.recognitron.core.codec;

import org.jspecify.annotations.NullMarked;
