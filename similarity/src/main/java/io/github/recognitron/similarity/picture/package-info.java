/** Measures between pictures that bend a little. */
@NullMarked
package io.github.recognitron.similarity.picture;

import org.jspecify.annotations.NullMarked;
