package io.github.recognitron.spark;

import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Document;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.StringType;

/** A distance between cells, in a form that can be sent to executors. */
interface Measure<P> extends Serializable {
  void check(Field values);

  P read(Object cell);

  Block<P> prepare(List<P> patterns);

  /** Patterns made ready for many comparisons. */
  interface Block<P> {
    /** Returns the distances to the patterns from one position on. */
    double[] distances(P pattern, int from);
  }

  record Compression(Parcel<CompressionDistance> distance) implements Measure<Document> {
    @Override
    public void check(Field values) {
      values.check(
          type -> type instanceof StringType || type instanceof BinaryType, "strings or bytes");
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
