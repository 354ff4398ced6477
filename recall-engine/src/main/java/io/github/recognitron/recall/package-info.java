/** Fixed-point recall, context stages and parallel machines. */
@NullMarked
package io.github.recognitron.recall;

import org.jspecify.annotations.NullMarked;
