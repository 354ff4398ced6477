/** Compression distance, cluster trees, prosody trees and tree distance. */
@NullMarked
package io.github.recognitron.trees;

import org.jspecify.annotations.NullMarked;
