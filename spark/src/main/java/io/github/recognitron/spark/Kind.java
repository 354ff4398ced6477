package io.github.recognitron.spark;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.RecognizerKind;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/** A kind of classifier, with the way in which a column holds its type of input. */
record Kind<I>(RecognizerKind<I, ?> kind, Holding holding) {
  /** How a cell is read, and the column types that are accepted, as a test and in words. */
  record Holding(Function<Object, ?> reader, Predicate<DataType> accepts, String wanted) {}

  private static final Map<Class<?>, Holding> BY_INPUT =
      Map.of(
          double[].class,
              new Holding(
                  Cells::numbers,
                  TableCells::holdsRows,
                  "vectors or arrays of numbers, or structs of numbers, strings, booleans and dates"),
          double[][].class,
              new Holding(
                  Cells::series,
                  Cells::holdsSeries,
                  "vectors, arrays of numbers, or arrays of such channels"),
          Audio.class,
              new Holding(Cells::audio, BinaryType.class::isInstance, "the bytes of audio files"),
          Picture.class,
              new Holding(Cells::picture, BinaryType.class::isInstance, "the bytes of image files"),
          String.class, new Holding(cell -> cell, StringType.class::isInstance, "strings"));

  static Kind<?> named(String name) {
    RecognizerKind<?, ?> kind = RecognizerKind.named(name);
    Holding holding = BY_INPUT.get(kind.input());
    if (holding == null) {
      throw Require.failure("no type of column holds the inputs of %s", name);
    }
    return new Kind<>(kind, holding);
  }

  void check(Field inputs) {
    inputs.check(holding.accepts, holding.wanted);
  }

  private I read(@Nullable Object cell) {
    return kind.input().cast(holding.reader.apply(Cells.present(cell)));
  }

  /** Trains on rows of an input and a label, and tells {@code invalid} of each that is neither. */
  Classifier<?, ?> train(List<Row> rows, Job job, Consumer<IllegalArgumentException> invalid) {
    return rows.stream().anyMatch(row -> row.get(0) instanceof Row)
        ? Recognizers.tables()
            .train(examples(rows, cell -> TableCells.read((Row) Cells.present(cell)), invalid), job)
        : kind.trainer().get().train(examples(rows, this::read, invalid), job);
  }

  private static <T> List<Example<T>> examples(
      List<Row> rows,
      Function<@Nullable Object, T> reader,
      Consumer<IllegalArgumentException> invalid) {
    List<Example<T>> examples = new ArrayList<>();
    int number = 0;
    for (Row row : rows) {
      String name = "row " + ++number;
      try {
        examples.add(
            Require.at(
                name,
                () -> new Example<>(reader.apply(row.get(0)), Labels.spell(row.get(1)), name)));
      } catch (IllegalArgumentException e) {
        invalid.accept(e);
      }
    }
    return examples;
  }

  Recognition<?> recognize(Classifier<?, ?> classifier, @Nullable Object cell) {
    if (classifier instanceof VectorRecognizer table) {
      if (cell instanceof Row struct) {
        return table.recognize(TableCells.read(struct));
      }
      Require.that(
          table.schema().inputs().stream().allMatch(column -> column.role() == Role.NUMBER),
          "the model learned words or dates, so it needs a struct of named columns");
    }
    return kind.type().cast(classifier).recognize(read(cell));
  }
}
