package io.github.recognitron.cli;

import io.github.recognitron.core.table.Schema;
import io.github.recognitron.io.TableCopy;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes tables back with the cells that recall filled in or replaced. */
final class RestoredTables implements Sequel {
  private final VectorRecognizer model;
  private final Map<TableCopy, Product> products;
  private final Map<String, List<String>> changes = new HashMap<>();
  private final Set<String> filesRead = new HashSet<>();

  /** Restoring a row with no cells gives only those that were replaced. */
  private final double[] blank;

  RestoredTables(VectorRecognizer model, Map<TableCopy, Product> products) {
    this.model = model;
    this.products = products;
    this.blank = new double[model.schema().names().size()];
    Arrays.fill(blank, Double.NaN);
  }

  @Override
  @SuppressWarnings("unchecked") // The result is this model's.
  public void take(String name, Recognition<?> result) {
    filesRead.add(name.substring(0, name.lastIndexOf(':')));
    if (result.replacedShare() > 0) {
      double[] replaced = model.restored(blank, (Recognition<float[]>) result);
      changes.put(name, model.schema().row(replaced).cells().stream().map(Schema::text).toList());
    }
  }

  @Override
  public void finish() throws IOException {
    for (Map.Entry<TableCopy, Product> entry : products.entrySet()) {
      TableCopy table = entry.getKey();
      if (filesRead.contains(table.file().toString())) {
        entry
            .getValue()
            .write(out -> table.withChanges(row -> changes.getOrDefault(row, List.of()), out));
      }
    }
  }
}
