package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The .ts format of aeon and sktime: a line for each series, with colons after its channels. */
final class TsFile {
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
          (name, row) -> format.parse(name, row.cell(0)));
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
    // A stamped value is (time,value), and the time may hold colons.
    List<String> parts =
        Series.split(name, stamped ? line.replaceAll("\\([^(),]*+,|\\)", "") : line, ':');
    String label = "";
    if (labelled) {
      if (parts.size() < 2 || parts.get(parts.size() - 1).contains(",")) {
        throw Faults.problem(name, "expected a colon and a label at the end of the line");
      }
      label = Table.label(new Row(0, parts), parts.size() - 1);
      parts.remove(parts.size() - 1);
    }
    List<double[]> channels = new ArrayList<>();
    int longest = 0;
    for (String part : parts) {
      double[] channel = Series.parse(name, Series.split(name, part, ','), channels.size(), batch);
      longest = Math.max(longest, channel.length);
      channels.add(channel);
    }
    // Where all lengths are equal there is no padding, so gaps at the end are real.
    return Item.of(
        name,
        equalLength
            ? Series.joined(name, channels, longest, batch)
            : Series.joined(name, channels, batch),
        label);
  }
}
