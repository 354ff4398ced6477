/** Grammars and automata that recognise and repair noisy strings and trees. */
@NullMarked
package io.github.recognitron.grammars;

import org.jspecify.annotations.NullMarked;
