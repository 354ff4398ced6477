/** The measures as scorers, which set their own widths from held-out examples. */
@NullMarked
package io.github.recognitron.similarity.scoring;

import org.jspecify.annotations.NullMarked;
