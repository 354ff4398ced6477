/** Learned discriminants, the SM and BSC made from them, and calibration. */
@NullMarked
package io.github.recognitron.classifiers;

import org.jspecify.annotations.NullMarked;
