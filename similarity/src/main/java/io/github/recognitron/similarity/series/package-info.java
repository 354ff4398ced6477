/** How far a time series is from others. */
@NullMarked
package io.github.recognitron.similarity.series;

import org.jspecify.annotations.NullMarked;
