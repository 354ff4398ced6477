/**
 * The distances, likenesses and shapings behind the public factories. Not for use outside this
 * module.
 */
@NullMarked
package io.github.recognitron.similarity.formulas;

import org.jspecify.annotations.NullMarked;
