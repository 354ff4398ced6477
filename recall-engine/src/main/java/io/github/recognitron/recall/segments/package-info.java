/** Cuts a run of frames of any kind into labelled segments: frame, context and order stages. */
@NullMarked
package io.github.recognitron.recall.segments;

import org.jspecify.annotations.NullMarked;
