/** Turns sensor logs into frames, and varies them as other wearers and devices would. */
@NullMarked
package io.github.recognitron.operators.logs;

import org.jspecify.annotations.NullMarked;
