package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;
import java.util.List;

/** The discriminants g<sub>j</sub>(u) = w<sub>j</sub> · u + b<sub>j</sub>. Immutable. */
final class LinearDiscriminant implements Discriminant<float[]>, Part {
  private final Layer layer;

  LinearDiscriminant(Layer layer) {
    this.layer = layer;
  }

  @Override
  public Scores score(float[] features, CategorySet among) {
    return scoreAll(List.of(features), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<float[]> features, List<CategorySet> among) {
    return Arrays.stream(layer.apply(features.toArray(new float[0][])))
        .map(row -> Scores.of(Vectors.widen(row)))
        .toList();
  }

  @Override
  public String partName() {
    return "linear-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    layer.save(out);
  }
}
