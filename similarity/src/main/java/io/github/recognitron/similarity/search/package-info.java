/**
 * Compares a pattern with many examples at once, on the kernels. Not for use outside this module.
 */
@NullMarked
package io.github.recognitron.similarity.search;

import org.jspecify.annotations.NullMarked;
