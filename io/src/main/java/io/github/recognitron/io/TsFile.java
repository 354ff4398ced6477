package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The .ts format of aeon and sktime: a line for each series, with colons after its channels. */
final class TsFile {
  /** A stamped value is (time,value), and the time may hold colons. */
  private static final Pattern PAIR = Pattern.compile("\\(([^(),]*+),([^(),]*+)\\)");

  private final Batch batch;
  private boolean labelled;
  private boolean regression;
  private boolean stamped;
  private boolean equalLength;

  private TsFile(Path file) {
    batch = new Batch(file);
  }

  static List<Item<double[][]>> read(Path file) throws IOException {
    TsFile format = new TsFile(file);
    try (Lines lines = new Lines(file)) {
      for (Lines.Declaration line; (line = lines.declaration()) != null; ) {
        format.declare(line.keyword(), line.rest().toLowerCase(Locale.ROOT).startsWith("true"));
      }
      if (format.regression) {
        throw Faults.problem(file, "it has regression targets (@targetLabel), not class labels");
      }
      return format.batch.read(
          () -> {
            String line = lines.next();
            return line == null ? null : new Row(lines.number(), List.of(line));
          },
          row -> format.parse(Faults.line(file, row.line()), row.cell(0)));
    }
  }

  private void declare(String keyword, boolean value) {
    switch (keyword) {
      case "@classlabel" -> labelled = value;
      case "@targetlabel" -> regression = value;
      case "@timestamps" -> stamped = value;
      case "@equallength" -> equalLength = value;
      default -> {}
    }
  }

  private Item<double[][]> parse(String name, String line) throws IOException {
    List<String> parts =
        Series.split(name, stamped ? PAIR.matcher(line).replaceAll("$2") : line, ':');
    String label = "";
    if (labelled) {
      if (parts.size() < 2 || parts.get(parts.size() - 1).contains(",")) {
        throw Faults.problem(name, "expected a colon and a label at the end of the line");
      }
      label = Table.label(new Row(0, parts), parts.size() - 1);
      parts.remove(parts.size() - 1);
    }
    List<double[]> channels = new ArrayList<>();

    for (String part : parts) {
      channels.add(Series.parse(name, part, channels.size(), batch));
    }
    if (stamped) {
      channels = aligned(name, line, channels);
    }
    int longest = channels.stream().mapToInt(channel -> channel.length).max().orElse(0);
    // Where all lengths are equal there is no padding, so gaps at the end are real.
    return Item.of(
        name,
        equalLength
            ? Series.joined(name, channels, longest, batch)
            : Series.joined(name, channels, batch),
        label);
  }

  /** Gives every channel a place for each time at which any of them has a value. */
  private List<double[]> aligned(String name, String line, List<double[]> channels)
      throws IOException {
    List<String> stamps = new ArrayList<>();
    for (Matcher pair = PAIR.matcher(line); pair.find(); ) {
      stamps.add(pair.group(1).strip());
    }
    double[] times = stamps.stream().mapToDouble(TsFile::time).toArray();
    if (times.length != channels.stream().mapToInt(channel -> channel.length).sum()
        || Arrays.stream(times).anyMatch(Double::isNaN)) {
      throw Faults.problem(name, "expected each value as (time,value), with a number or a date");
    }
    double[] all = Arrays.stream(times).sorted().distinct().toArray();
    batch.reserve((long) all.length * channels.size() - times.length);
    List<double[]> aligned = new ArrayList<>();
    int stamp = 0;
    for (double[] channel : channels) {
      double[] values = new double[all.length];
      Arrays.fill(values, Double.NaN);
      for (double value : channel) {
        int at = Arrays.binarySearch(all, times[stamp++]);
        if (!Double.isNaN(values[at])) {
          throw Faults.problem(
              name, "a channel has two values at " + Faults.quote(stamps.get(stamp - 1)));
        }
        values[at] = value;
      }
      aligned.add(values);
    }
    return aligned;
  }

  private static double time(String stamp) {
    return Numbers.isPlain(stamp) ? Double.parseDouble(stamp) : Dates.seconds(stamp, true);
  }
}
