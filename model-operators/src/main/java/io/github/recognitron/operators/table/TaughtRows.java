package io.github.recognitron.operators.table;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows that a model keeps to explain itself by, in their user's units.
 *
 * @param examples in the order of training
 */
public record TaughtRows(List<Example<double[]>> examples) {
  private static final int MOST_ROWS = 20_000;
  private static final int MOST_COORDINATES = 1 << 22;

  /** Keeps a copy of every row, or an even share of each label's if they are very many. */
  public static TaughtRows of(TrainingSet<double[]> rows, RowEncoder encoder) {
    double share = Math.min(MOST_ROWS, (double) MOST_COORDINATES / encoder.width()) / rows.size();
    return new TaughtRows(
        rows.byCategory().stream()
            .flatMap(own -> Lists.spread(own, (int) Math.ceil(share * own.size())).stream())
            .sorted()
            .map(i -> new Example<>(rows.input(i).clone(), rows.example(i).label(), rows.name(i)))
            .toList());
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.writeInt(examples.size());
    examples.forEach(row -> out.write(row.input()).write(row.label()).write(row.name()));
  }

  /** Reads what {@link #save} wrote. Format 1 kept no rows. */
  public static TaughtRows read(PartReader in) {
    List<Example<double[]>> examples = new ArrayList<>();
    for (int left = in.version() < 2 ? 0 : in.readInt(); left > 0; left--) {
      examples.add(
          new Example<>(in.read(double[].class), in.read(String.class), in.read(String.class)));
    }
    return new TaughtRows(List.copyOf(examples));
  }
}
