package io.github.recognitron.cli;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.io.SeriesCopy;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Writes files of series back with the values that recall filled in or replaced. */
final class RestoredSeries implements Sequel {
  private final SeriesRecognizer model;
  private final Map<SeriesCopy, Product> products;
  private final Map<String, double[][]> changes = new HashMap<>();
  private final Set<String> filesRead = new HashSet<>();

  RestoredSeries(SeriesRecognizer model, Map<SeriesCopy, Product> products) {
    this.model = model;
    this.products = products;
  }

  @Override
  @SuppressWarnings("unchecked") // The result is this model's.
  public void take(String name, Recognition<?> result) {
    filesRead.add(name);
    filesRead.add(name.replaceFirst(":\\d+$", ""));
    if (result.replacedShare() > 0) {
      Recognition<Sequence> own = (Recognition<Sequence>) result;
      // Restoring a series of gaps gives only the values that were replaced.
      double[][] gaps = new double[model.channels()][own.recall().model().length()];
      Arrays.stream(gaps).forEach(channel -> Arrays.fill(channel, Double.NaN));
      changes.put(name, model.restored(gaps, own));
    }
  }

  @Override
  public void finish() throws IOException {
    for (Map.Entry<SeriesCopy, Product> entry : products.entrySet()) {
      if (filesRead.contains(entry.getKey().file().toString())) {
        entry.getValue().write(out -> entry.getKey().write(changes, out));
      }
    }
  }
}
