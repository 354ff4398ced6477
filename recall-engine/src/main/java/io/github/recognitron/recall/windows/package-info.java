/** Finds taught series in a stream, by sliding windows of several lengths along it. */
@NullMarked
package io.github.recognitron.recall.windows;

import org.jspecify.annotations.NullMarked;
