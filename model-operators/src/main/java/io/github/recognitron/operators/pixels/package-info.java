/** The pattern of a pixel, and the drawing and varying of pixels to learn from. */
@NullMarked
package io.github.recognitron.operators.pixels;

import org.jspecify.annotations.NullMarked;
