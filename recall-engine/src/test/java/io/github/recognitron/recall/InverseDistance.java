package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** The measure of Suzuki's 1.52, which counts the categories that it scores. */
record InverseDistance(Categories<float[]> categories, AtomicInteger scored)
    implements SimilarityMeasure<float[]> {

  static InverseDistance of(float[]... prototypes) {
    List<String> labels = IntStream.range(0, prototypes.length).mapToObj(j -> "c" + j).toList();
    return new InverseDistance(Categories.of(labels, List.of(prototypes)), new AtomicInteger());
  }

  static float[] unit(float[] v) {
    float peak = Vectors.peak(v);
    return peak == 0 ? v : new VectorSpace(v.length).scale(v, 1.0 / peak);
  }

  RecallEngine<float[]> engine() {
    return RecallEngine.of(space(), InverseDistance::unit, this);
  }

  VectorSpace space() {
    return new VectorSpace(categories.prototype(0).length);
  }

  @Override
  public Scores logAffinities(float[] pattern, CategorySet among) {
    double[] logs = new double[categories.size()];
    double nearest = Double.POSITIVE_INFINITY;
    for (int j : among.stream().toArray()) {
      float[] a = unit(pattern);
      float[] b = unit(categories.prototype(j));
      double squares =
          IntStream.range(0, a.length).mapToDouble(i -> Math.pow(a[i] - b[i], 2)).sum();
      double distance = space().same(a, b) ? 0 : Math.sqrt(squares);
      logs[j] = -Math.log(distance);
      nearest = Math.min(nearest, distance);
      scored.incrementAndGet();
    }
    return Scores.of(logs).withMisfit(nearest);
  }
}
