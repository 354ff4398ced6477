/** What recall remembers of the examples, and how it judges and fills in a damaged pattern. */
@NullMarked
package io.github.recognitron.recall.memory;

import org.jspecify.annotations.NullMarked;
