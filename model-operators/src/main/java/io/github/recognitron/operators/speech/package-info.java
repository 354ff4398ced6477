/** A small net that hears words rather than voices, its trainer, and the encoder of words. */
@NullMarked
package io.github.recognitron.operators.speech;

import org.jspecify.annotations.NullMarked;
