package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.List;

/**
 * A discriminant of patterns, made of a feature map u and a discriminant of vectors: g(u(Tφ)).
 *
 * @param <P> the type of pattern
 */
public record FeatureDiscriminant<P>(FeatureMap<P> features, Discriminant<float[]> discriminant)
    implements Discriminant<P>, Part {
  @Override
  public Scores score(P model, CategorySet among) {
    return discriminant.score(features.features(model), among);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    return discriminant.scoreAll(features.featuresOfAll(models), among);
  }

  @Override
  public String partName() {
    return "feature-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    out.write(features).write(discriminant);
  }
}
