/**
 * The few numeric loops that everything else spends its time in. Only {@link
 * io.github.recognitron.core.kernel.Kernels#describeChoice} is part of the API; the rest may change
 * in any release.
 */
@NullMarked
package io.github.recognitron.core.kernel;

import org.jspecify.annotations.NullMarked;
