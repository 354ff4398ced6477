package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads time series, each as a row of values for every channel. A gap is NaN, and every other value
 * is finite. Gaps in all channels at the end of a series are padding, and are dropped.
 *
 * <p>A {@code .csv} file holds one series, a row for each time. A {@code .ts} or {@code .arff} file
 * holds many, and so does any other, taken to be in the UCR archive's form.
 */
public final class SeriesFiles {
  private SeriesFiles() {}

  /**
   * Reads a file of many series, or a folder with a subfolder for each label and a CSV file for
   * each example. Fails at the first that is unreadable.
   */
  public static List<Example<double[][]>> labelled(Path source) throws IOException {
    return labelled(source, List.of());
  }

  /** Does the same, putting the columns of CSV files in the order of these channels. */
  public static List<Example<double[][]>> labelled(Path source, List<String> channels)
      throws IOException {
    if (!Files.isDirectory(source) && isSingle(source)) {
      throw Faults.problem(
          source,
          "a CSV file holds one series and no label; give a folder with a subfolder for each"
              + " label, or a .tsv file with a label and a series in each row");
    }
    List<Example<double[][]>> examples =
        Files.isDirectory(source)
            ? Folders.labelled(source, Set.of("csv"), new SeriesCsv(channels)::read)
            : Item.examples(items(source, true, channels));
    Example<double[][]> first = examples.get(0);
    for (Example<double[][]> example : examples) {
      if (example.input().length != first.input().length) {
        throw Faults.problem(
            example.name(),
            "it has "
                + example.input().length
                + " channels, but "
                + first.name()
                + " has "
                + first.input().length);
      }
    }
    return examples;
  }

  /** Reads one series from a table with a row for each time and a column for each channel. */
  public static double[][] read(Path file) throws IOException {
    return read(file, List.of());
  }

  /** Reads one series. If its header has just these channels, they are put in this order. */
  public static double[][] read(Path file, List<String> channels) throws IOException {
    return new SeriesCsv(channels).read(file);
  }

  /** Returns the names of the channels that {@link #labelled} gives, or none if they have none. */
  public static List<String> channels(Path source) throws IOException {
    SeriesCsv reader = new SeriesCsv(List.of());
    if (Files.isDirectory(source)) {
      for (Example<Path> file : Folders.labelled(source, Set.of("csv"), path -> path)) {
        if (reader.names().isEmpty()) {
          reader.read(file.input());
        }
      }
    }
    return reader.names();
  }

  /**
   * Reads an item for each series in a file.
   *
   * @param labelled whether the rows of a UCR file with no header start with a label
   * @param channels the order to put the columns of a CSV file in; empty to leave it
   */
  public static List<Item<double[][]>> items(Path file, boolean labelled, List<String> channels)
      throws IOException {
    if (isSingle(file)) {
      return List.of(Item.of(file.toString(), read(file, channels), ""));
    }
    if (Folders.extension(file).equals("ts")) {
      return TsFile.read(file);
    }
    return Arff.matches(file) ? arff(file) : ucr(file, labelled);
  }

  private static boolean isSingle(Path file) {
    return Folders.extension(file).equals("csv");
  }

  /** Rows may differ in length, unless a header puts the label after the values. */
  private static List<Item<double[][]>> ucr(Path file, boolean labelled) throws IOException {
    try (Table table = Table.open(file, List.of())) {
      int named = labelColumn(table.names());
      int label = named >= 0 ? named : (table.hasHeader() ? table.isText(0) : labelled) ? 0 : -1;
      if (table.hasHeader() && label < 0 && labelled) {
        throw Faults.problem(
            file,
            "its header names no 'label' column; if it holds one series with a row for each time,"
                + " name the file .csv");
      }
      int first = label != 0 && table.hasHeader() && table.isFiller(0) ? 1 : 0;
      Batch batch = new Batch(file);
      return batch.read(
          table,
          (name, row) -> {
            if (label > 0) {
              table.checkWidth(name, row);
            }
            if (label == 0 && row.extent() == 1) {
              throw Faults.problem(
                  name, "it has a label but no values; if it is a title, remove it");
            }
            batch.reserve(row.extent());
            double[] values = new double[row.extent()];
            int length = 0;
            for (int i = first; i < values.length; i++) {
              if (i != label) {
                values[length++] = table.number(name, row, i);
              }
            }
            List<double[]> channels = List.of(Arrays.copyOf(values, length));
            return Item.of(name, Series.joined(name, channels, batch), Table.label(row, label));
          });
    }
  }

  /** As in the UEA archive, each line of a relational value is a channel. */
  private static List<Item<double[][]>> arff(Path file) throws IOException {
    try (Arff arff = Arff.open(file)) {
      int label = arff.lastNominal() >= 0 ? arff.lastNominal() : labelColumn(arff.names());
      int width = arff.names().size();
      Batch batch = new Batch(file);
      return batch.read(
          arff,
          (name, row) -> {
            if (row.cells().size() != width) {
              throw Faults.problem(name, "expected " + width + " values, one for each attribute");
            }
            List<double[]> channels = new ArrayList<>();
            if (arff.relational() >= 0) {
              for (String channel : Series.split(name, row.cell(arff.relational()), '\n')) {
                List<String> cells = Series.split(name, channel, ',');
                channels.add(Series.parse(name, cells, channels.size(), batch));
              }
            } else {
              List<String> cells = new ArrayList<>(row.cells());
              if (label >= 0) {
                cells.remove(label);
              }
              channels.add(Series.parse(name, cells, 0, batch));
            }
            return Item.of(name, Series.joined(name, channels, batch), Table.label(row, label));
          });
    }
  }

  private static int labelColumn(List<String> names) {
    return IntStream.range(0, names.size())
        .filter(i -> Table.isLabelName(names.get(i)))
        .findFirst()
        .orElse(-1);
  }
}
