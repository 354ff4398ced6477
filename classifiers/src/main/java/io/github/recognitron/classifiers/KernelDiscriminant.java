package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import java.util.ArrayList;
import java.util.List;

/**
 * The discriminants g<sub>j</sub>(φ) = Σ<sub>i</sub> α<sub>ij</sub> k(φ, landmark i). The misfit of
 * a pattern is −ln of its greatest resemblance, which should be 1 to itself. Immutable.
 *
 * @param <P> the type of pattern
 */
final class KernelDiscriminant<P> implements Discriminant<P>, Part {
  /** So many patterns' resemblances are held at once, to stay in the cache. */
  private static final int BLOCK = 32;

  private final Resemblance<P> resemblance;
  private final List<P> landmarks;
  private final FeatureMap<P> features;
  private final float[][] weights;

  KernelDiscriminant(Resemblance<P> resemblance, List<P> landmarks, float[][] weights) {
    Require.that(!landmarks.isEmpty(), "there are no landmarks");
    Matrices.check(weights, landmarks.size(), weights[0].length, "the landmarks' weights");
    this.resemblance = resemblance;
    this.landmarks = landmarks;
    this.features = resemblance.to(landmarks);
    this.weights = weights;
  }

  /** Returns the examples that patterns are compared with. */
  List<P> landmarks() {
    return landmarks;
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<Scores> scores = new ArrayList<>(models.size());
    for (int from = 0; from < models.size(); from += BLOCK) {
      List<P> block = models.subList(from, Math.min(models.size(), from + BLOCK));
      float[][] rows = features.featuresOfAll(block).toArray(new float[0][]);
      float[][] values = Matrices.product(rows, weights);
      for (int i = 0; i < rows.length; i++) {
        scores.add(Scores.of(Vectors.widen(values[i])).withMisfit(misfit(rows[i])));
      }
    }
    return scores;
  }

  static double misfit(float[] resemblances) {
    return Math.max(0, -Math.log(Math.max(Float.MIN_NORMAL, Vectors.peak(resemblances))));
  }

  @Override
  public String partName() {
    return "kernel-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    out.write(resemblance).writeList(landmarks).write(weights);
  }

  static KernelDiscriminant<Object> read(PartReader in) {
    return new KernelDiscriminant<Object>(
        in.read(Resemblance.class), in.readList(Object.class), in.read(float[][].class));
  }
}
