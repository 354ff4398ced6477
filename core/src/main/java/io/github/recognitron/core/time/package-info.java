/** The time axis of sensor logs: readings with a clock, and evenly spaced frames made from them. */
@NullMarked
package io.github.recognitron.core.time;

import org.jspecify.annotations.NullMarked;
