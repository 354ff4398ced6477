/** The features of texts, and the passages that they share. */
@NullMarked
package io.github.recognitron.operators.text;

import org.jspecify.annotations.NullMarked;
