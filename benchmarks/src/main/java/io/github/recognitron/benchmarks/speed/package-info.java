/** Times Recognitron beside its peers. */
@NullMarked
package io.github.recognitron.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
