/** The recognitron command. */
@NullMarked
package io.github.recognitron.cli;

import org.jspecify.annotations.NullMarked;
