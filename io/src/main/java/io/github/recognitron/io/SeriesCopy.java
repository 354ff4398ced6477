package io.github.recognitron.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.github.recognitron.core.table.Column;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a file of series back with some values replaced. Delimited text keeps its columns, its
 * rows and its separator. The series of a {@code .ts} or ARFF file are written as {@code .ts}.
 *
 * @param labelled as for {@link SeriesFiles#items}
 */
public record SeriesCopy(Path file, boolean labelled, LogFiles reader) {
  /** Returns the name that the copy of a file should have. */
  public static String nameFor(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.arff$", ".ts");
  }

  /**
   * Reads the file again, and writes the copy.
   *
   * @param changes by the name of a series' {@link Item}, its new values, with NaN for each that
   *     stays
   */
  public void write(Map<String, double[][]> changes, Writer out) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw Faults.problem(file, "only series in an ordinary file can be written back");
    }
    if (Folders.extension(file).equals("ts") || Arff.matches(file)) {
      writeTs(changes, out);
    } else if (isLog()) {
      writeLog(changes.getOrDefault(file.toString(), new double[0][]), out);
    } else {
      writeRows(changes, out);
    }
  }

  /** A log is one series, which has the file's own name. */
  private boolean isLog() throws IOException {
    return SeriesFiles.items(file, labelled, quiet()).stream()
        .anyMatch(item -> item.name().equals(file.toString()));
  }

  private LogFiles quiet() {
    return reader.withNotes(toldBefore -> {});
  }

  private void writeLog(double[][] changes, Writer out) throws IOException {

    int[] frames = quiet().read(file).framesOfRows(reader.taught().rate());
    try (Table table = Table.open(file, reader.taught().channels())) {
      List<Integer> channels =
          LogPlan.of(
                  file,
                  table,
                  reader.taught().columns(),
                  reader.choices().resolve(file, table.names()))
              .channels();
      CsvWriter csv = begin(table, out);
      int reading = 0;
      for (Row row; (row = table.next()) != null; ) {
        List<String> cells = new ArrayList<>(row.cells());
        if (reading < frames.length && isReading(table, row, channels)) {
          for (int c = 0; c < changes.length; c++) {
            replace(table, cells, channels.get(c), changes[c][frames[reading]]);
          }
          reading++;
        }
        csv.writeRecord(TableCopy.inert(cells));
      }
      csv.flush();
    }
  }

  /** In a log that could be read, only comments and repeated headers have text for a value. */
  private static boolean isReading(Table table, Row row, List<Integer> channels) {
    return !Layout.isComment(row) && !table.isHeaderAgain(row, channels);
  }

  private void writeRows(Map<String, double[][]> changes, Writer out) throws IOException {
    Set<String> aside =
        SeriesRows.read(file, labelled, reader).columns().columns().stream()
            .filter(column -> !column.role().isInput())
            .map(Column::name)
            .collect(Collectors.toSet());
    try (Table table = Table.open(file, List.of())) {
      CsvWriter csv = begin(table, out);
      for (Row row; (row = table.next()) != null; ) {
        List<String> cells = new ArrayList<>(row.cells());
        double[] changed = changes.getOrDefault(table.place(row), new double[1][0])[0];
        for (int column = 0, t = 0; t < changed.length; column++) {
          if (column >= table.names().size() || !aside.contains(table.names().get(column))) {
            replace(table, cells, column, changed[t++]);
          }
        }
        csv.writeRecord(TableCopy.inert(cells));
      }
      csv.flush();
    }
  }

  private static CsvWriter begin(Table table, Writer out) {
    CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(table.separator())
            .lineDelimiter(LineDelimiter.LF)
            .build(out);
    List<String> units = IntStream.range(0, table.names().size()).mapToObj(table::unit).toList();
    if (table.hasHeader()) {
      csv.writeRecord(TableCopy.inert(table.names()));
    }
    if (!String.join("", units).isEmpty()) {
      csv.writeRecord(TableCopy.inert(units));
    }
    return csv;
  }

  private static void replace(Table table, List<String> cells, int column, double value) {
    if (!Double.isNaN(value)) {
      cells.set(column, table.spell(value));
    }
  }

  private void writeTs(Map<String, double[][]> changes, Writer out) throws IOException {
    List<Item<double[][]>> items = SeriesFiles.items(file, labelled, reader);
    List<String> labels = items.stream().flatMap(item -> item.label().stream()).distinct().toList();
    out.write("@problemName restored\n@timeStamps false\n");
    out.write("@classLabel " + (labels.isEmpty() ? "false" : "true " + String.join(" ", labels)));
    out.write("\n@data\n");
    for (Item<double[][]> item : items) {
      double[][] series = item.input();
      double[][] changed = changes.getOrDefault(item.name(), series);
      List<String> fields = new ArrayList<>();
      for (int c = 0; c < series.length; c++) {
        int channel = c;
        fields.add(
            IntStream.range(0, series[c].length)
                .mapToDouble(
                    t ->
                        Double.isNaN(changed[channel][t])
                            ? series[channel][t]
                            : changed[channel][t])
                .mapToObj(Double::toString)
                .collect(Collectors.joining(",")));
      }
      if (!labels.isEmpty()) {
        fields.add(item.label().orElse("?"));
      }
      out.write(String.join(":", fields) + "\n");
    }
  }
}
