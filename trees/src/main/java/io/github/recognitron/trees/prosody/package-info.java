/** Trees from the contour of a spoken sentence, after Imiya, Sekiya, Nishida and Ichikawa. */
@NullMarked
package io.github.recognitron.trees.prosody;

import org.jspecify.annotations.NullMarked;
