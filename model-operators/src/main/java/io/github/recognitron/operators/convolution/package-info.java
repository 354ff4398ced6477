/** Features of time series from many small dilated filters. */
@NullMarked
package io.github.recognitron.operators.convolution;

import org.jspecify.annotations.NullMarked;
