/** Scorers made of many: boosted decision trees, and blends that validation weighs. */
@NullMarked
package io.github.recognitron.classifiers.ensemble;

import org.jspecify.annotations.NullMarked;
