/** The normalised compression distance between any two strings of bytes. */
@NullMarked
package io.github.recognitron.trees.compression;

import org.jspecify.annotations.NullMarked;
