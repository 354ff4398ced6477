package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;

/**
 * The BSC that admits the categories whose similarity is positive and at least {@code share} of the
 * leader's. It meets axiom 3, with mutual exclusion, whenever the measure meets axiom 2.
 *
 * <p>With a share of 0, over the positive parts of discriminants g<sub>j</sub>, this is Suzuki's
 * psn(g<sub>j</sub>) (10.8, 11.6). The recall engine scores a pattern once for a measure and its
 * cut together.
 *
 * @param <P> the type of pattern
 */
public record SimilarityCut<P>(SimilarityMeasure<P> measure, double share)
    implements RoughClassifier<P>, Part {
  public SimilarityCut {
    Require.that(share >= 0 && share <= 1, "the share must be from 0 to 1, not %s", share);
  }

  @Override
  public CategorySet admit(P pattern) {
    return cut(measure.similarities(pattern));
  }

  /** Returns what is admitted of a pattern that has these similarities. */
  public CategorySet cut(Similarities similarities) {
    return similarities.hasEvidence() ? similarities.near(share) : CategorySet.none();
  }

  @Override
  public String partName() {
    return "similarity-cut";
  }

  @Override
  public void save(PartWriter out) {
    out.write(measure).writeDouble(share);
  }
}
