package io.github.recognitron.sdk;

import io.github.recognitron.core.FramePair;
import java.util.List;

/**
 * A stored example that an input was compared with.
 *
 * @param name the example's name
 * @param label its label
 * @param distance how far the input is from it, on the recogniser's own scale
 * @param alignment for sequences, the frames that were paired, in order; otherwise empty
 */
public record Match(String name, String label, double distance, List<FramePair> alignment) {
  public Match {
    alignment = List.copyOf(alignment);
  }
}
