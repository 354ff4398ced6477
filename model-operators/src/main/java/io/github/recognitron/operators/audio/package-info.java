/** The causal audio front end that serves training, recognition and streams. */
@NullMarked
package io.github.recognitron.operators.audio;

import org.jspecify.annotations.NullMarked;
