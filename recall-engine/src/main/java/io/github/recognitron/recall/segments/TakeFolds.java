package io.github.recognitron.recall.segments;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Says which frames are held out together. Whole recordings are, if there are enough and their
 * labels occur in others too. Otherwise the folds take turns in stretches of each recording.
 *
 * @param count the number of folds
 * @param stretch the frames of a turn
 */
public record TakeFolds(int count, int stretch) {
  /** Recordings are held out whole if no more than this share of frames would go untaught. */
  private static final double MOST_UNTAUGHT = 0.005;

  /** Chooses the folds for some recordings, with turns of so many frames if it comes to that. */
  public static TakeFolds of(List<Take> recordings, int count, int stretch) {
    Map<Integer, long[]> frames = new HashMap<>();
    for (Take take : recordings) {
      Arrays.stream(take.states())
          .filter(state -> state != FrameStates.UNLABELLED)
          .map(FrameStates::labelOf)
          .forEach(
              label ->
                  frames.computeIfAbsent(label, l -> new long[count])[take.recording() % count]++);
    }
    long all = frames.values().stream().flatMapToLong(Arrays::stream).sum();
    long untaught =
        frames.values().stream()
            .filter(byFold -> Arrays.stream(byFold).filter(n -> n > 0).count() < 2)
            .flatMapToLong(Arrays::stream)
            .sum();
    boolean whole = recordings.size() >= count && (double) untaught <= MOST_UNTAUGHT * (double) all;
    return new TakeFolds(count, whole ? Integer.MAX_VALUE : stretch);
  }

  /** Returns the fold of each frame. */
  public int[] of(Take take) {
    return IntStream.range(0, take.states().length)
        .map(frame -> (take.recording() + (int) (frame / take.stretch() / stretch)) % count)
        .toArray();
  }
}
