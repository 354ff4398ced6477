package io.github.recognitron.similarity;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import org.jspecify.annotations.Nullable;

/** Takes a pattern to what is compared: its model Tφ, or the features u(Tφ). */
record Representation<P, F>(ModelOperator<P> operator, @Nullable FeatureMap<P> map) {
  F encode(P pattern) {
    return ofModel(operator.apply(pattern));
  }

  @SuppressWarnings("unchecked") // F is P without a map, and float[] with one.
  F ofModel(P model) {
    if (map == null) {
      return (F) model;
    }
    float[] features = map.features(model);
    Require.finite(features, "feature");
    return (F) features;
  }

  void save(PartWriter out) {
    out.write(operator).writeBoolean(map != null);
    if (map != null) {
      out.write(map);
    }
  }

  static Representation<Object, Object> read(PartReader in) {
    ModelOperator<Object> operator = in.read(ModelOperator.class);
    if (!in.readBoolean()) {
      return new Representation<>(operator, null);
    }
    FeatureMap<Object> map = in.read(FeatureMap.class);
    return new Representation<>(operator, map);
  }
}
