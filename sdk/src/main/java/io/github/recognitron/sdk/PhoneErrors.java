package io.github.recognitron.sdk;

import io.github.recognitron.core.Segment;
import io.github.recognitron.grammars.EditDistance;
import io.github.recognitron.grammars.Symbols;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Recognised segments counted against the true ones.
 *
 * @param edits the fewest substitutions, insertions and deletions between the two phone strings,
 *     after merging repeats and dropping pauses ({@code pau}, {@code sil}, {@code sp}, {@code h#},
 *     or no label)
 * @param phones the length of the true string
 * @param wrongFrames the instants, 10 ms apart, that have the wrong label
 * @param frames the instants that have a true label
 */
public record PhoneErrors(long edits, long phones, long wrongFrames, long frames) {
  /** The count of nothing. */
  public static final PhoneErrors NONE = new PhoneErrors(0, 0, 0, 0);

  private static final Set<String> PAUSES = Set.of("pau", "sil", "sp", "h#", "");

  /** Counts the errors in one utterance. */
  public static PhoneErrors of(List<ScoredSegment> found, List<Segment> truth) {
    List<String> truePhones = phones(truth.stream().map(Segment::label).toList());
    int edits = edits(phones(found.stream().map(ScoredSegment::label).toList()), truePhones);
    long[] wrongAndRight = new long[2];
    forEachInstant(
        found,
        truth,
        (guess, segment) -> wrongAndRight[guess.label().equals(segment.label()) ? 1 : 0]++);
    return new PhoneErrors(
        edits, truePhones.size(), wrongAndRight[0], wrongAndRight[0] + wrongAndRight[1]);
  }

  /** Gives the recognised and the true segment at each instant that {@link #frames} counts. */
  public static void forEachInstant(
      List<ScoredSegment> found, List<Segment> truth, BiConsumer<ScoredSegment, Segment> action) {
    double heardEnd = found.isEmpty() ? 0 : found.get(found.size() - 1).end();
    int at = 0;
    for (Segment segment : truth) {
      for (long k = (long) Math.ceil(segment.start() * 100 - 1e-9);
          k / 100.0 < Math.min(segment.end(), heardEnd);
          k++) {
        while (found.get(at).end() <= k / 100.0) {
          at++;
        }
        action.accept(found.get(at), segment);
      }
    }
  }

  private static List<String> phones(List<String> labels) {
    return IntStream.range(0, labels.size())
        .filter(i -> i == 0 || !labels.get(i).equals(labels.get(i - 1)))
        .mapToObj(labels::get)
        .filter(label -> !PAUSES.contains(label.toLowerCase(Locale.ROOT)))
        .toList();
  }

  private static int edits(List<String> from, List<String> to) {
    return (int) new EditDistance().between(new Symbols(from), new Symbols(to));
  }

  /** Returns the counts of both together. */
  public PhoneErrors plus(PhoneErrors other) {
    return new PhoneErrors(
        edits + other.edits,
        phones + other.phones,
        wrongFrames + other.wrongFrames,
        frames + other.frames);
  }

  /** Returns the edits for each true phone. */
  public double phoneError() {
    return (double) edits / (double) Math.max(1, phones);
  }

  /** Returns the share of instants with the wrong label. */
  public double frameError() {
    return (double) wrongFrames / (double) Math.max(1, frames);
  }
}
