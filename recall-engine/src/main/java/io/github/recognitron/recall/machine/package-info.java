/** Isomichi's parallel machines, which recognise sequences without segmenting them first. */
@NullMarked
package io.github.recognitron.recall.machine;

import org.jspecify.annotations.NullMarked;
