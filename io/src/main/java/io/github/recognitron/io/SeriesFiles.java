package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.SensorLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Reads time series, each as a row of values for every channel. A gap is NaN, and every other value
 * is finite. Gaps in all channels at the end of a series are padding, and are dropped.
 *
 * <p>A {@code .csv} file holds one series, a row for each time, and is read as {@link LogFiles}
 * does: if it has a clock, it is brought to the rate of training. A {@code .ts} or {@code .arff}
 * file holds many, and so does any other, taken to be in the UCR archive's form.
 */
public final class SeriesFiles {
  private SeriesFiles() {}

  /**
   * Reads a file of many series, or a folder with a subfolder for each label and a CSV or TSV file
   * for each example. Fails at the first that is unreadable.
   */
  public static List<Example<double[][]>> labelled(Path source) throws IOException {
    return labelled(source, LogFiles.defaults()).examples();
  }

  /** Does the same with a reader's choices, and gives the account of what was read. */
  public static SeriesSet labelled(Path source, LogFiles reader) throws IOException {
    SeriesSet set = Files.isDirectory(source) ? folder(source, reader) : table(source, reader);
    Example<double[][]> first = set.examples().get(0);
    for (Example<double[][]> example : set.examples()) {
      if (example.input().length != first.input().length) {
        throw Faults.problem(
            example.name(),
            String.format(
                Locale.ROOT,
                "it has %s channels, but %s has %s",
                example.input().length,
                first.name(),
                first.input().length));
      }
    }
    return set;
  }

  private static SeriesSet folder(Path source, LogFiles reader) throws IOException {
    List<Example<Path>> files = Folders.labelled(source, LogFiles.EXTENSIONS, path -> path);
    List<SensorLog> logs = reader.readAlike(files.stream().map(Example::input).toList(), false);
    LogFormat format = reader.taught().channels().isEmpty() ? LogFormat.of(logs) : reader.taught();
    List<Example<double[][]>> examples = new ArrayList<>();
    for (int i = 0; i < logs.size(); i++) {
      SensorLog log = logs.get(i);
      if (log.rows() == 1
          && log.channels() > 1
          && logs.stream().allMatch(l -> l.rows() == 1)
          && ColumnNames.position(format.channels().get(0)) >= 0) {
        throw Faults.problem(
            log.name(),
            "it has only one row; a series in a label's folder has a row for each time");
      }
      examples.add(files.get(i).withInput(log.resampled(format.rate())));
    }
    return new SeriesSet(List.copyOf(examples), format);
  }

  private static SeriesSet table(Path file, LogFiles reader) throws IOException {
    if (isLog(file, reader.taught())) {
      throw Faults.problem(
          file,
          "it holds one series; give a folder with a subfolder for each label, or a .tsv file with"
              + " a label and a series in each row. A log with a column of labels teaches"
              + " 'activities'");
    }
    SeriesRows.Read read = rows(file, true, reader);
    return new SeriesSet(Item.examples(read.items()), LogFormat.NONE.withColumns(read.columns()));
  }

  /** Reads one series from a table with a row for each time, at the rate that it has. */
  public static double[][] read(Path file) throws IOException {
    return read(file, LogFiles.defaults());
  }

  /** Reads one series. A reader that follows a model gives the model's channels, at its rate. */
  public static double[][] read(Path file, LogFiles reader) throws IOException {
    SensorLog log = reader.read(file);
    return log.resampled(reader.taught().rate() > 0 ? reader.taught().rate() : log.rate());
  }

  /**
   * Reads an item for each series in a file.
   *
   * @param labelled whether the rows of a UCR file with no header start with a label
   */
  public static List<Item<double[][]>> items(Path file, boolean labelled, LogFiles reader)
      throws IOException {
    return isLog(file, reader.taught())
        ? List.of(Item.of(file.toString(), read(file, reader), ""))
        : rows(file, labelled, reader).items();
  }

  private static SeriesRows.Read rows(Path file, boolean labelled, LogFiles reader)
      throws IOException {
    return Folders.extension(file).equals("ts")
        ? new SeriesRows.Read(TsFile.read(file), ColumnRoles.NONE)
        : SeriesRows.read(file, labelled, reader);
  }

  /**
   * Returns whether a file holds one series, as a log. A {@code .csv} file does, and to a model
   * that logs taught, so does any table with the columns of those logs.
   */
  public static boolean isLog(Path file, LogFormat taught) throws IOException {
    String extension = Folders.extension(file);
    if (extension.equals("csv")) {
      return true;
    }
    if (taught.channels().isEmpty() || extension.equals("ts") || !Files.isRegularFile(file)) {
      return false;
    }
    try (Table table = Table.open(file, taught.channels())) {
      Columns columns = new Columns(table.names());
      return table.names().size() == taught.columns().columns().size()
          || table.names().size() == taught.channels().size()
          || (table.hasHeader() && taught.channels().stream().anyMatch(c -> columns.find(c) >= 0));
    }
  }
}
