/** Reproduces the accuracy tables. */
@NullMarked
package io.github.recognitron.benchmarks.accuracy;

import org.jspecify.annotations.NullMarked;
