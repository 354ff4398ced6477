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
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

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

  void check(Field inputs) {
    inputs.check(accepts, wanted);
  }

  private I read(@Nullable Object cell) {
    return reader.apply(Cells.present(cell));
  }

  /** Trains on rows of an input and a label, and tells {@code invalid} of each that is neither. */
  Classifier<I, ?> train(List<Row> rows, Job job, Consumer<IllegalArgumentException> invalid) {
    List<Example<I>> examples = new ArrayList<>();
    int number = 0;
    for (Row row : rows) {
      String name = "row " + ++number;
      try {
        examples.add(
            Require.at(
                name, () -> new Example<>(read(row.get(0)), Labels.spell(row.get(1)), name)));
      } catch (IllegalArgumentException e) {
        invalid.accept(e);
      }
    }
    return trainer.train(examples, job);
  }

  Recognition<?> recognize(Classifier<?, ?> classifier, @Nullable Object cell) {
    @SuppressWarnings("unchecked") // A kind is found by its classifier's own name.
    var typed = (Classifier<I, ?>) classifier;
    return typed.recognize(read(cell));
  }
}
