/** The public data that the speed and accuracy commands share. */
@NullMarked
package io.github.recognitron.benchmarks;

import org.jspecify.annotations.NullMarked;
