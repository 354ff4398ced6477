/** Patterns, categories, and the contracts of Suzuki's T, SM, BSC and CSF. */
@NullMarked
package io.github.recognitron.core;

import org.jspecify.annotations.NullMarked;
