package io.github.recognitron.spark;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.ImageFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;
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
  static Object present(@Nullable Object cell) {
    if (cell == null) {
      throw Require.failure("the cell is null");
    }
    return cell;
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

  /** Reads the bytes of an image file. */
  static Picture picture(Object cell) {
    try {
      return ImageFiles.read((byte[]) cell, "the image");
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static List<?> items(Object cell) {
    return CollectionConverters.asJava((Seq<?>) cell);
  }
}
