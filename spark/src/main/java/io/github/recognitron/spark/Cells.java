package io.github.recognitron.spark;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructType;
import scala.collection.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Turns the cells of Spark rows into the inputs of recognisers and distances. */
final class Cells {
  private Cells() {}

  static boolean holdsNumbers(DataType type) {
    return type.equals(SQLDataTypes.VectorType())
        || (type instanceof ArrayType array && array.elementType() instanceof NumericType);
  }

  static boolean holdsSeries(DataType type) {
    return holdsNumbers(type)
        || (type instanceof ArrayType array && holdsNumbers(array.elementType()));
  }

  /** Returns a cell, which must not be null. */
  static Object present(Row row, int column) {
    Require.that(!row.isNullAt(column), "the cell is null");
    return row.get(column);
  }

  /** Reads a vector or an array. A null in it becomes NaN. */
  static double[] numbers(Object cell) {
    return cell instanceof Vector vector
        ? vector.toArray()
        : items(cell).stream()
            .mapToDouble(item -> item == null ? Double.NaN : ((Number) item).doubleValue())
            .toArray();
  }

  /** Reads numbers as one channel, or an array of them as a channel each. */
  static double[][] series(Object cell) {
    if (cell instanceof Vector
        || items(cell).stream().allMatch(item -> item == null || item instanceof Number)) {
      return new double[][] {numbers(cell)};
    }
    Require.that(items(cell).stream().allMatch(Objects::nonNull), "a channel is null");
    return items(cell).stream().map(Cells::numbers).toArray(double[][]::new);
  }

  /** Reads the bytes of an audio file. */
  static Audio audio(Object cell) {
    try {
      return AudioFiles.read(new ByteArrayInputStream((byte[]) cell), "the audio");
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** Fails unless the schema has the column, with a type that passes the test. */
  static void check(StructType schema, String column, Predicate<DataType> test, String wanted) {
    DataType type = schema.fields()[schema.fieldIndex(column)].dataType();
    Require.that(
        test.test(type), "column '%s' must hold %s, not %s", column, wanted, type.simpleString());
  }

  /** Refers to a column by its exact name, dots and all. */
  static Column column(String name) {
    return functions.col("`" + name.replace("`", "``") + "`");
  }

  private static List<?> items(Object cell) {
    return CollectionConverters.asJava((Seq<?>) cell);
  }
}
