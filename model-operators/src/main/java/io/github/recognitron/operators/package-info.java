/** Model operators T, feature maps and the audio front end. */
@NullMarked
package io.github.recognitron.operators;

import org.jspecify.annotations.NullMarked;
