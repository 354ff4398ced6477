package io.github.recognitron.classifiers;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * k = (1 + r) e<sup>−r</sup>, where r is the length of the difference of two vectors after a linear
 * map. It is smoother than the Laplace kernel, and far less particular about width than a Gaussian.
 */
final class MaternResemblance implements Resemblance<float[]>, Part {
  /** Beyond this the kernel is so small that its products would be slow denormal numbers. */
  static final float FARTHEST = 40;

  /** So many patterns are taken at a time, few enough that their lengths stay in the cache. */
  private static final int BLOCK = 8;

  private final Metric metric;

  MaternResemblance(Metric metric) {
    this.metric = metric;
  }

  @Override
  public FeatureMap<float[]> to(List<float[]> landmarks) {
    // With two more coordinates, one product gives every |x|² − 2 x·y + |y|².
    float[][] mapped = metric.apply(landmarks);
    for (int i = 0; i < mapped.length; i++) {
      float[] scaled = mapped[i].clone();
      Rows.scale(scaled, -2, 0);
      mapped[i] = extended(scaled, 1, (float) Rows.squaredLength(mapped[i]));
    }
    PackedVectors packed = PackedVectors.of(mapped);
    int count = mapped.length;
    return FeatureMap.batched(patterns -> values(metric.apply(patterns), packed, count));
  }

  private static List<float[]> values(float[][] points, PackedVectors landmarks, int count) {
    List<float[]> values = new ArrayList<>(points.length);
    float[][] rows = new float[Math.min(BLOCK, points.length)][];
    float[][] lengths = new float[rows.length][PackedVectors.roundUp(count)];
    for (int from = 0; from < points.length; from += BLOCK) {
      int size = Math.min(BLOCK, points.length - from);
      for (int i = 0; i < size; i++) {
        rows[i] = extended(points[from + i], (float) Rows.squaredLength(points[from + i]), 1);
      }
      landmarks.products(rows, size, lengths);
      for (int i = 0; i < size; i++) {
        Kernels.chosen().roots(lengths[i], 0, count, FARTHEST);
        Rows.scale(lengths[i], -1, 0);
        float[] decays = Arrays.copyOf(lengths[i], count);
        Kernels.chosen().exp(decays);
        shape(lengths[i], decays);
        values.add(decays);
      }
    }
    return values;
  }

  private static float[] extended(float[] values, float first, float second) {
    float[] longer = Arrays.copyOf(values, values.length + 2);
    longer[values.length] = first;
    longer[values.length + 1] = second;
    return longer;
  }

  private static void shape(float[] negatedLengths, float[] decays) {
    for (int i = 0; i < decays.length; i++) {
      decays[i] *= 1 - negatedLengths[i];
    }
  }

  @Override
  public String partName() {
    return "matern-resemblance";
  }

  @Override
  public void save(PartWriter out) {
    metric.save(out);
  }
}
