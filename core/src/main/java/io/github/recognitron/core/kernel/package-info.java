/** The few numeric loops that everything else spends its time in. */
@NullMarked
package io.github.recognitron.core.kernel;

import org.jspecify.annotations.NullMarked;
