package io.github.recognitron.core;

import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.core.time.LogFormat;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class CoreParts implements PartCatalog {
  /** For the service loader. */
  public CoreParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "categories" -> Categories.read(in);
      case "column-roles" -> ColumnRoles.read(in);
      case "discrete-space" -> new DiscreteSpace<>(in.read(Object.class));
      case "identity-encoder" -> Encoder.identity();
      case "identity-operator" -> new IdentityOperator<>();
      case "schema" -> Schema.read(in);
      case "log-format" -> LogFormat.read(in);
      case "sequence" -> Sequence.read(in);
      case "similarity-cut" ->
          new SimilarityCut<Object>(in.read(SimilarityMeasure.class), in.readDouble());
      case "tree" -> Tree.parse(in.read(String.class));
      case "vector-space" -> new VectorSpace(in.readInt());
      default -> null;
    };
  }
}
