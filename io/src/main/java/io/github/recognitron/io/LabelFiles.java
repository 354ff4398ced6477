package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.codec.AtomicFile;
import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads labelled stretches of time from Festival, HTK, TIMIT, Audacity and Praat TextGrid files,
 * and writes the last two.
 */
public final class LabelFiles {
  /** The size of the largest label file, in bytes. */
  static final int LARGEST = 64 << 20;

  /**
   * The extensions of label files, best first: a .lab or .txt beside a TextGrid or a .phn is
   * usually a plain transcript.
   */
  public static final List<String> EXTENSIONS =
      List.of("textgrid", "phn", "lab", "segs", "rec", "txt");

  private static final int TIMIT_RATE = 16_000;

  private LabelFiles() {}

  /**
   * Returns the segments in order of their start, without those whose label is empty. A TextGrid
   * gives its only labelled interval tier, or else the one named for phones. TIMIT's sample numbers
   * are taken at 16 kHz.
   */
  public static List<Segment> read(Path file) throws IOException {
    return read(file, TIMIT_RATE, null);
  }

  /**
   * Reads segments as {@link #read(Path)} does, with its choices made by the caller.
   *
   * @param rate the samples a second, for a file that counts in samples
   * @param tier the name of a TextGrid's tier, its number from 1, or null
   */
  public static List<Segment> read(Path file, int rate, @Nullable String tier) throws IOException {
    Require.that(rate > 0, "the sample rate must be positive, not %d", rate);
    String text = TextFiles.read(file, LARGEST);
    List<Segment> segments =
        TextGrid.matches(text)
            ? TextGrid.read(file, text, tier)
            : LabelLines.read(file, text, rate);
    return segments.stream()
        .filter(segment -> !segment.label().isEmpty())
        .sorted(Comparator.comparingDouble(Segment::start))
        .toList();
  }

  /** Returns the label file that lies beside a recording under the same name, if there is one. */
  public static Optional<Path> beside(Path recording) throws IOException {
    Path file = recording.toAbsolutePath();
    Path folder = Objects.requireNonNull(file.getParent());
    String stem = Folders.stem(folder, file);
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(
              other ->
                  Folders.stem(folder, other).equals(stem)
                      && EXTENSIONS.contains(Folders.extension(other)))
          .reduce(LabelFiles::preferred);
    }
  }

  /** Writes segments, in order and not overlapping, as the one tier of a long-form TextGrid. */
  public static void writeTextGrid(Path file, String tier, List<Segment> segments)
      throws IOException {
    write(file, TextGridWriter.format(tier, segments));
  }

  /** Writes an Audacity label track. Tabs and line breaks in a label become spaces. */
  public static void writeAudacity(Path file, List<Segment> segments) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Segment segment : segments) {
      text.append(seconds(segment.start())).append('\t');
      text.append(seconds(segment.end())).append('\t');
      text.append(segment.label().replaceAll("\\R|\t", " ")).append('\n');
    }
    write(file, text.toString());
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Spells a time exactly and without an exponent. */
  static String seconds(double time) {
    return BigDecimal.valueOf(time).toPlainString();
  }

  /**
   * Returns a segment whose times came from a file, or says at which line they are impossible.
   * Editors let labels start before the sound: that part is cut off, and a label with nothing left
   * becomes empty.
   */
  static Segment segment(Path file, int line, double start, double end, String label)
      throws IOException {
    if (!(end >= start && Double.isFinite(end - start))) {
      throw Faults.problem(
          Faults.line(file, line),
          Faults.quote(label) + " cannot run from " + start + " s to " + end + " s");
    }
    String kept = start < 0 && end <= 0 ? "" : Names.composed(Names.strip(label));
    return new Segment(Math.max(0.0, start), Math.max(0.0, end), kept);
  }

  static Path preferred(Path one, Path other) {
    return EXTENSIONS.indexOf(Folders.extension(one))
            <= EXTENSIONS.indexOf(Folders.extension(other))
        ? one
        : other;
  }
}
