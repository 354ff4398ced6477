package io.github.recognitron.spark;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Document;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/** A distance between cells, in a form that can be sent to executors. */
interface Measure<P> extends Serializable {
  void check(StructType schema, String column);

  P read(Object cell);

  Block<P> prepare(List<P> patterns);

  /** Patterns made ready for many comparisons. */
  interface Block<P> {
    /** Returns the distances to the patterns from one position on. */
    double[] distances(P pattern, int from);
  }

  record Warping(Parcel<TimeWarp> warp) implements Measure<Sequence> {
    @Override
    public void check(StructType schema, String column) {
      Kind.SERIES.check(schema, column);
    }

    @Override
    public Sequence read(Object cell) {
      return Sequence.ofChannels(
          Arrays.stream(Cells.series(cell)).map(Vectors::narrow).toArray(float[][]::new));
    }

    @Override
    public Block<Sequence> prepare(List<Sequence> patterns) {
      FeatureMap<Sequence> toEach = warp.open().toEach(patterns);
      return (pattern, from) ->
          Vectors.widen(Arrays.copyOfRange(toEach.features(pattern), from, patterns.size()));
    }
  }

  record Compression(Parcel<CompressionDistance> distance) implements Measure<Document> {
    @Override
    public void check(StructType schema, String column) {
      Cells.check(
          schema,
          column,
          type -> type instanceof StringType || type instanceof BinaryType,
          "strings or bytes");
    }

    @Override
    public Document read(Object cell) {
      return cell instanceof String text ? Document.ofText(text) : Document.of((byte[]) cell);
    }

    @Override
    public Block<Document> prepare(List<Document> patterns) {
      CompressionDistance opened = distance.open();
      return (pattern, from) ->
          patterns.stream()
              .skip(from)
              .mapToDouble(other -> opened.between(pattern, other))
              .toArray();
    }
  }
}
