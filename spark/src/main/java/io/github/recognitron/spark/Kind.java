package io.github.recognitron.spark;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.Trainer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/**
 * A kind of classifier, and how a column holds its inputs.
 *
 * @param wanted the column types that it accepts, in words
 */
record Kind<I>(
    String name,
    Trainer<Example<I>, ? extends Classifier<I, ?>> trainer,
    Function<Object, I> reader,
    Predicate<DataType> accepts,
    String wanted) {
  static final Kind<double[][]> SERIES =
      new Kind<>(
          "series",
          Recognizers.series(),
          Cells::series,
          Cells::holdsSeries,
          "vectors, arrays of numbers, or arrays of such channels");

  private static final List<Kind<?>> ALL =
      List.of(
          new Kind<>(
              "vectors",
              Recognizers.vectors(),
              Cells::numbers,
              Cells::holdsNumbers,
              "vectors or arrays of numbers"),
          SERIES,
          new Kind<>(
              "words",
              Recognizers.words(),
              Cells::audio,
              BinaryType.class::isInstance,
              "the bytes of audio files"),
          ofStrings("symbols", Recognizers.symbols()),
          ofStrings("texts", Recognizers.texts()));

  private static Kind<String> ofStrings(
      String name, Trainer<Example<String>, ? extends Classifier<String, ?>> trainer) {
    return new Kind<>(name, trainer, String.class::cast, StringType.class::isInstance, "strings");
  }

  static Kind<?> named(String name) {
    return ALL.stream()
        .filter(kind -> kind.name.equals(name))
        .findFirst()
        .orElseThrow(() -> Require.failure("the kind must be one of %s, not '%s'", names(), name));
  }

  static List<String> names() {
    return ALL.stream().map(Kind::name).toList();
  }

  void check(StructType schema, String column) {
    Cells.check(schema, column, accepts, wanted);
  }

  I read(Row row, int column) {
    return reader.apply(Cells.present(row, column));
  }

  /** Trains on rows of an input and a label. */
  Classifier<I, ?> train(List<Row> rows, Job job) {
    List<Example<I>> examples = new ArrayList<>();
    for (Row row : rows) {
      String name = "row " + (examples.size() + 1);
      Require.that(!row.isNullAt(1), "%s has no label", name);
      examples.add(new Example<>(Require.at(name, () -> read(row, 0)), row.getString(1), name));
    }
    return trainer.train(examples, job);
  }

  /** Recognises a column of the rows on the calling thread, as Spark gives each task one core. */
  List<? extends Recognition<?>> recognize(
      Classifier<?, ?> classifier, List<Row> rows, int column) {
    @SuppressWarnings("unchecked") // A kind is found by its classifier's own name.
    var typed = (Classifier<I, ?>) classifier;
    return typed.recognizeAll(
        rows.stream().map(row -> read(row, column)).toList(), Job.defaults().withThreads(1));
  }
}
