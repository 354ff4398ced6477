package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/** The distances between frames that {@link TimeWarp#toEach} computes on the vectorised kernels. */
public enum FrameDistance implements Distance<float[]>, Part {
  /** |a − b|. */
  EUCLIDEAN,
  /** |a − b|². Between frames of unit length, this is twice the cosine distance. */
  SQUARED;

  @Override
  public double between(float[] first, float[] second) {
    double sum = 0;
    for (int c = 0; c < first.length; c++) {
      double gap = (double) first[c] - second[c];
      sum += gap * gap;
    }
    return this == SQUARED ? sum : Math.sqrt(sum);
  }

  @Override
  public String partName() {
    return "frame-distance";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(this);
  }
}
