/**
 * Trees that group items by their distances, with their scores and files, after Sekine, Takano and
 * Horinaka.
 */
@NullMarked
package io.github.recognitron.trees.cluster;

import org.jspecify.annotations.NullMarked;
