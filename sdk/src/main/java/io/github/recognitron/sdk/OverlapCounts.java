package io.github.recognitron.sdk;

import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.sdk.PixelRecognizer.Overlap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts, colour by colour, how found masks overlap true ones. */
final class OverlapCounts {
  private final Map<Integer, Count> counts = new HashMap<>();

  private static final class Count {
    long pixels;
    long guesses;
    long right;

    Overlap of(int colour) {
      return new Overlap(PixelRecognizer.label(colour), pixels, guesses, right);
    }
  }

  OverlapCounts(int[] taught) {
    Arrays.stream(taught).forEach(colour -> counts.put(colour, new Count()));
  }

  void add(MaskedPicture source, Mask found) {
    for (int y = 0; y < found.height(); y++) {
      for (int x = 0; x < found.width(); x++) {
        int truth = source.mask().colour(x, y);
        if (truth != Mask.UNLABELLED) {
          int guess = found.colour(x, y);
          count(truth).pixels++;
          Count guessed = count(guess);
          guessed.guesses++;
          guessed.right += guess == truth ? 1 : 0;
        }
      }
      Require.that(
          counts.size() <= 2 * PixelRecognizer.MOST_LABELS,
          "%s: the masks hold too many colours to be labels",
          source.name());
    }
  }

  private Count count(int colour) {
    return counts.computeIfAbsent(colour, unseen -> new Count());
  }

  /** Returns an overlap for each taught or true colour, in rising order. */
  List<Overlap> overlaps() {
    Require.that(
        counts.values().stream().anyMatch(count -> count.pixels > 0),
        "no pixel of any mask has a label");
    return counts.keySet().stream().sorted().map(colour -> count(colour).of(colour)).toList();
  }
}
