package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Data;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints accuracy tables. The arguments are the data folder and the names of the tables. */
public final class Accuracy {
  private interface Table {
    void print(Data data) throws IOException;
  }

  private Accuracy() {}

  private static Map<String, Table> tables() {
    Map<String, Table> tables = new LinkedHashMap<>();
    tables.put("phonemes", SetTables::phonemes);
    tables.put("vectors", SetTables::vectors);
    tables.put("pixels", SetTables::pixels);
    tables.put("words", WordTables::words);
    tables.put("unknown", WordTables::unknown);
    tables.put("spotting", SpottingTables::spotting);
    tables.put("series", data -> SetTables.series(data, "series"));
    tables.put("multichannel", data -> SetTables.series(data, "series-multichannel"));
    tables.put("ragged", data -> SetTables.series(data, "series-ragged"));
    tables.put("symbols", SetTables::symbols);
    tables.put("vocabulary", VocabularyTable::print);
    tables.put("false-alarms", SpottingTables::falseAlarms);
    return tables;
  }

  /** Exits with 1 if a table failed, and with 2 for a name that is no table's. */
  public static void main(String[] args) {
    Map<String, Table> tables = tables();
    List<String> names = List.of(args).subList(1, args.length);
    if (!tables.keySet().containsAll(names)) {
      System.err.println("the tables are " + tables.keySet() + ", not " + names);
      System.exit(2);
    }
    int status = 0;
    for (Map.Entry<String, Table> table : tables.entrySet()) {
      if (names.isEmpty() || names.contains(table.getKey())) {
        System.out.println("## " + table.getKey() + "\n");
        try {
          table.getValue().print(new Data(Path.of(args[0])));
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
          System.err.println(table.getKey() + " failed: " + e);
          status = 1;
        }
        System.out.println();
      }
    }
    System.exit(status);
  }
}
