package io.github.recognitron.similarity.search;

import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.similarity.InnerProductSpace;
import java.util.List;

/** Vectors packed for the kernels. Results may run on past the last vector; weights are ignored. */
final class VectorBank {
  private final InnerProductSpace space;
  private final int size;
  private final PackedVectors packed;

  VectorBank(InnerProductSpace space, List<float[]> vectors) {
    vectors.forEach(space::check);
    this.space = space;
    this.size = PackedVectors.roundUp(vectors.size());
    this.packed = PackedVectors.of(vectors.toArray(new float[0][]));
  }

  float[] squaredDistances(float[] query) {
    space.checkWidths(query, query);
    float[][] results = new float[1][size];
    packed.squaredDistances(new float[][] {query}, 1, 0, size, results);
    return results[0];
  }

  float[] products(float[] query) {
    float[][] results = new float[1][size];
    packed.products(new float[][] {query}, 1, results);
    return results[0];
  }
}
