package io.github.recognitron.cli;

import io.github.recognitron.io.TableCopy;
import io.github.recognitron.sdk.Recognition;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a table back as CSV, with each row's result in new columns. */
final class ResultColumns implements Sequel {
  private static final List<String> NAMES =
      List.of("outcome", "label", "probability", "candidates");
  private static final List<String> UNREAD = List.of("error", "", "", "");

  private final TableCopy table;
  private final Product product;
  private final double coverage;
  private final Map<String, List<String>> results = new HashMap<>();

  ResultColumns(TableCopy table, Product product, double coverage) {
    this.table = table;
    this.product = product;
    this.coverage = coverage;
  }

  @Override
  public void take(String name, Recognition<?> result) {
    results.put(
        name,
        List.of(
            Output.word(result.outcome()),
            result.bestGuess(),
            Output.decimals(result.probability(), 4),
            String.join(" | ", result.candidates(coverage))));
  }

  @Override
  public void finish() throws IOException {
    if (!results.isEmpty()) {
      product.write(out -> table.withResults(NAMES, row -> results.getOrDefault(row, UNREAD), out));
    }
  }
}
