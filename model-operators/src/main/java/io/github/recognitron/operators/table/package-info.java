/** Encodes rows of numbers, words and dates as vectors whose distances mean something. */
@NullMarked
package io.github.recognitron.operators.table;

import org.jspecify.annotations.NullMarked;
