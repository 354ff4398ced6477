package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Likeness;

/** GSM (C.26). */
public record GeneralizedSimilarity<P>(SimilarityMeasure<P> measure) implements Likeness<P>, Part {
  @Override
  public double between(P first, P second) {
    Similarities ofFirst = measure.similarities(first);
    Similarities ofSecond = measure.similarities(second);
    double best = 0;
    for (int j = 0; j < ofFirst.size(); j++) {
      best = Math.max(best, Math.min(ofFirst.get(j), ofSecond.get(j)));
    }
    return best;
  }

  @Override
  public String partName() {
    return "generalized-similarity";
  }

  @Override
  public void save(PartWriter out) {
    out.write(measure);
  }
}
