package io.github.recognitron.cli;

import io.github.recognitron.io.TableCopy;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Writes tables back with the cells that recall filled in or replaced. */
final class RestoredTables implements Sequel {
  private final VectorRecognizer model;
  private final Map<TableCopy, Product> products;
  private final Set<String> filesRead = new HashSet<>();

  RestoredTables(VectorRecognizer model, Map<TableCopy, Product> products) {
    this.model = model;
    this.products = products;
  }

  @Override
  public void take(String name, Recognition<?> result) {
    filesRead.add(name.substring(0, name.lastIndexOf(':')));
  }

  @Override
  public void finish() throws IOException {
    for (Map.Entry<TableCopy, Product> entry : products.entrySet()) {
      TableCopy table = entry.getKey();
      if (filesRead.contains(table.file().toString())) {
        entry.getValue().write(out -> table.withChanges(model::filledIn, out));
      }
    }
  }
}
