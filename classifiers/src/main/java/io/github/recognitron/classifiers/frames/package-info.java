/** Learners for long runs of frames, of which only some have labels. */
@NullMarked
package io.github.recognitron.classifiers.frames;

import org.jspecify.annotations.NullMarked;
