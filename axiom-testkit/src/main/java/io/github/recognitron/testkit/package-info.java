/** JUnit 5 and AssertJ checks of Suzuki's four axioms, for any implementation. */
@NullMarked
package io.github.recognitron.testkit;

import org.jspecify.annotations.NullMarked;
