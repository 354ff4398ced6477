package io.github.recognitron.recall.segments;

import io.github.recognitron.core.internal.Require;
import java.util.List;

/**
 * The frames of one recording to learn from, or of an altered copy of it.
 *
 * @param states each frame's, by {@link FrameStates}. Training moves the borders between them.
 * @param recording the number of the recording, which its copies share
 * @param stretch how many times as long as the recording it is
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Take(List<float[]> patterns, int[] states, int recording, double stretch) {
  /** Checks that there is a state for every frame. */
  public Take {
    Require.that(patterns.size() == states.length, "the frames and their states do not pair up");
  }
}
