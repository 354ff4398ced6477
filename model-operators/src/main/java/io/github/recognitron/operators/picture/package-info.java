/** Whole pictures as patterns: their encoder, their space and their features. */
@NullMarked
package io.github.recognitron.operators.picture;

import org.jspecify.annotations.NullMarked;
