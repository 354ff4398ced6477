/** A linear learner for patterns with very many features, few of which occur in any one. */
@NullMarked
package io.github.recognitron.classifiers.sparse;

import org.jspecify.annotations.NullMarked;
