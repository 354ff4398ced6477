/** Similarity measures, distances and retrieval. */
@NullMarked
package io.github.recognitron.similarity;

import org.jspecify.annotations.NullMarked;
