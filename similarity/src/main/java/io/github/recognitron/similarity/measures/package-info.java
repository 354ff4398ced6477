/**
 * The SMs that {@link io.github.recognitron.similarity.Measures} makes. Not for use outside this
 * module.
 */
@NullMarked
package io.github.recognitron.similarity.measures;

import org.jspecify.annotations.NullMarked;
