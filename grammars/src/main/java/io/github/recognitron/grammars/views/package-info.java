/** Ways to compare strings of symbols, and a scorer that chooses among them. */
@NullMarked
package io.github.recognitron.grammars.views;

import org.jspecify.annotations.NullMarked;
