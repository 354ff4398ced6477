/** Short programs to copy, each run as a test. */
@NullMarked
package io.github.recognitron.examples;

import org.jspecify.annotations.NullMarked;
