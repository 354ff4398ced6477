package io.github.recognitron.grammars;

import io.github.recognitron.core.Segment;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Recognised segments counted against the true ones.
 *
 * @param edits the fewest substitutions, insertions and deletions between the two strings of
 *     labels, after merging repeats and dropping pauses ({@code pau}, {@code sil}, {@code sp},
 *     {@code h#}, or no label)
 * @param labels the length of the true string
 * @param wrongFrames the instants, 10 ms apart, that have the wrong label
 * @param frames the instants that have a true label
 */
public record SegmentErrors(long edits, long labels, long wrongFrames, long frames) {
  /** The count of nothing. */
  public static final SegmentErrors NONE = new SegmentErrors(0, 0, 0, 0);

  private static final Set<String> PAUSES = Set.of("pau", "sil", "sp", "h#", "");

  /** Takes a stretch that a recognised segment, given by its position, shares with a true one. */
  @FunctionalInterface
  public interface Overlap {
    /** Takes one, from and to a time in seconds. */
    void accept(int found, Segment truth, double start, double end);
  }

  /** Counts the errors in one recording. */
  public static SegmentErrors of(List<Segment> found, List<Segment> truth) {
    List<String> string = string(truth);
    long[] wrongAndRight = new long[2];
    forEachOverlap(
        found,
        truth,
        (at, real, start, end) ->
            wrongAndRight[found.get(at).label().equals(real.label()) ? 1 : 0] +=
                instants(start, end));
    return new SegmentErrors(
        (long) new EditDistance().between(new Symbols(string(found)), new Symbols(string)),
        string.size(),
        wrongAndRight[0],
        wrongAndRight[0] + wrongAndRight[1]);
  }

  /** Gives every stretch that two lists of segments, each in order of time, have in common. */
  public static void forEachOverlap(List<Segment> found, List<Segment> truth, Overlap action) {
    int first = 0;
    for (Segment real : truth) {
      while (first < found.size() && found.get(first).end() <= real.start()) {
        first++;
      }
      for (int at = first; at < found.size() && found.get(at).start() < real.end(); at++) {
        Segment guess = found.get(at);
        action.accept(
            at, real, Math.max(guess.start(), real.start()), Math.min(guess.end(), real.end()));
      }
    }
  }

  /** Returns how many of the instants that {@link #frames} counts lie in a stretch of time. */
  public static long instants(double start, double end) {
    return (long) (Math.ceil(end * 100 - 1e-9) - Math.ceil(start * 100 - 1e-9));
  }

  private static List<String> string(List<Segment> segments) {
    return IntStream.range(0, segments.size())
        .filter(i -> i == 0 || !segments.get(i).label().equals(segments.get(i - 1).label()))
        .mapToObj(i -> segments.get(i).label())
        .filter(label -> !PAUSES.contains(label.toLowerCase(Locale.ROOT)))
        .toList();
  }

  /** Returns the counts of both together. */
  public SegmentErrors plus(SegmentErrors other) {
    return new SegmentErrors(
        edits + other.edits,
        labels + other.labels,
        wrongFrames + other.wrongFrames,
        frames + other.frames);
  }

  /** Returns the edits for each true label: for speech, the phone error. */
  public double labelError() {
    return (double) edits / (double) Math.max(1, labels);
  }

  /** Returns the share of instants with the wrong label. */
  public double frameError() {
    return (double) wrongFrames / (double) Math.max(1, frames);
  }
}
