package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Reads tables of one series each, putting channels in the order of the first table's header. */
final class SeriesCsv {
  private static final Pattern CLOCK =
      Pattern.compile(
          "(?i)(t|time|timestamp|date|datetime|seconds|elapsed|index|frame|sample|step)"
              + "([ _]?[(\\[].*|[ _](s|sec|ms|us|ns|elapsed|stamp))?");

  private List<String> firstNames;

  /** Starts from known names, or from none. */
  SeriesCsv(List<String> firstNames) {
    this.firstNames = firstNames;
  }

  /** Returns the names of the channels, or none if no table so far had a header. */
  List<String> names() {
    return firstNames;
  }

  double[][] read(Path file) throws IOException {
    try (Table table = Table.open(file, List.of())) {
      List<Integer> columns = channels(file, table);
      List<DoubleStream.Builder> channels =
          columns.stream().map(c -> DoubleStream.builder()).toList();
      Batch batch = new Batch(file);
      for (Row row; (row = table.next()) != null; ) {
        String place = Faults.line(file, row.line());
        table.checkWidth(place, row);
        batch.reserve(columns.size());
        for (int c = 0; c < columns.size(); c++) {
          channels.get(c).add(table.number(place, row, columns.get(c)));
        }
      }
      return Series.joined(
          file.toString(), channels.stream().map(c -> c.build().toArray()).toList(), batch);
    }
  }

  private List<Integer> channels(Path file, Table table) throws IOException {
    List<String> names = table.names();
    List<Integer> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      boolean aside = table.isAside(i) || Table.isLabelName(name) || CLOCK.matcher(name).matches();
      if (!aside || names.size() == 1) {
        columns.add(i);
      }
    }
    if (columns.isEmpty()) {
      throw Faults.problem(file, "it has no column of values, only " + Faults.quote(names));
    }
    if (!table.hasHeader()) {
      return columns;
    }
    if (firstNames.isEmpty()) {
      firstNames = columns.stream().map(names::get).toList();
    }
    List<Integer> matched = firstNames.stream().map(new Columns(names)::find).toList();
    if (new HashSet<>(matched).equals(new HashSet<>(columns))) {
      return matched;
    }
    for (int c = 0; c < Math.min(matched.size(), columns.size()); c++) {
      if (matched.get(c) >= 0 && !matched.get(c).equals(columns.get(c))) {
        throw Faults.problem(
            file,
            "its channels fit " + Faults.quote(firstNames) + " neither by name nor by position");
      }
    }
    return columns;
  }
}
