/** Pictures of cluster trees and prosody trees, as SVG. */
@NullMarked
package io.github.recognitron.trees.drawing;

import org.jspecify.annotations.NullMarked;
