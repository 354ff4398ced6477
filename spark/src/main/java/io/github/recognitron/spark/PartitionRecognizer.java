package io.github.recognitron.spark;

import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Appends a prediction and a recognition to each row, holding one batch of rows at a time. */
record PartitionRecognizer(
    Broadcast<Parcel<Classifier<?, ?>>> model,
    int column,
    double coverage,
    boolean numericLabels,
    boolean keepsInvalid)
    implements MapPartitionsFunction<Row, Row> {
  static final StructType RECOGNITION =
      new StructType()
          .add("outcome", DataTypes.StringType)
          .add("label", DataTypes.StringType)
          .add("probability", DataTypes.DoubleType)
          .add("candidates", DataTypes.createArrayType(DataTypes.StringType, false))
          .add("error", DataTypes.StringType);

  private static final int BATCH = 512;

  @Override
  public Iterator<Row> call(Iterator<Row> rows) {
    return new Iterator<>() {
      private Iterator<Row> batch = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        return batch.hasNext() || rows.hasNext();
      }

      @Override
      public Row next() {
        if (!batch.hasNext()) {
          List<Row> taken = new ArrayList<>();
          do {
            taken.add(rows.next());
          } while (taken.size() < BATCH && rows.hasNext());
          batch = recognize(taken).iterator();
        }
        return batch.next();
      }
    };
  }

  private List<Row> recognize(List<Row> rows) {
    Classifier<?, ?> classifier = model.value().open();
    List<? extends Recognition<?>> results;
    try {
      results = Kind.named(classifier.partName()).recognize(classifier, rows, column);
    } catch (IllegalArgumentException e) {
      return rows.size() == 1
          ? List.of(refused(rows.get(0), e))
          : rows.stream().map(row -> recognize(List.of(row)).get(0)).toList();
    }
    return IntStream.range(0, rows.size())
        .mapToObj(i -> recognized(rows.get(i), results.get(i)))
        .toList();
  }

  private Row recognized(Row row, Recognition<?> result) {
    String label = result.bestGuess();
    return append(
        row,
        numericLabels ? Double.valueOf(label) : label,
        RowFactory.create(
            result.outcome().name().toLowerCase(Locale.ROOT),
            label,
            result.probability(),
            result.candidates(coverage).toArray(String[]::new),
            null));
  }

  private Row refused(Row row, IllegalArgumentException cause) {
    if (!keepsInvalid) {
      throw new IllegalArgumentException(
          "an input cannot be recognised: "
              + cause.getMessage()
              + "; set handleInvalid to keep to find its row",
          cause);
    }
    return append(row, null, RowFactory.create(null, null, null, null, cause.getMessage()));
  }

  private static Row append(Row row, @Nullable Object prediction, Row recognition) {
    @Nullable Object[] cells = new Object[row.size() + 2];
    Arrays.setAll(cells, i -> i < row.size() ? row.get(i) : null);
    cells[row.size()] = prediction;
    cells[row.size() + 1] = recognition;
    return RowFactory.create(cells);
  }
}
