/** The numeric kernels on the Vector API, picked up when present. */
@NullMarked
package io.github.recognitron.simd;

import org.jspecify.annotations.NullMarked;
