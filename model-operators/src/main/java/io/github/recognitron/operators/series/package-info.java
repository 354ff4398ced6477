/** Takes raw time series to patterns. */
@NullMarked
package io.github.recognitron.operators.series;

import org.jspecify.annotations.NullMarked;
