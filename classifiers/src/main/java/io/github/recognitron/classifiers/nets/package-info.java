/** How nets are trained, and made into scorers and rough classifiers. */
@NullMarked
package io.github.recognitron.classifiers.nets;

import org.jspecify.annotations.NullMarked;
