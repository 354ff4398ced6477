package io.github.recognitron.classifiers;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;
import java.util.List;

/**
 * k = (1 + r) e<sup>−r</sup>, where r is the length of the difference of two vectors after a linear
 * map. It is smoother than the Laplace kernel, and far less particular about width than a Gaussian.
 */
final class MaternResemblance implements Resemblance<float[]>, Part {
  /** Beyond this the kernel is so small that its products would be slow denormal numbers. */
  private static final float FARTHEST = 40;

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
    float[][] columns = Matrices.transpose(mapped);
    return FeatureMap.batched(
        patterns -> {
          float[][] rows = metric.apply(patterns);
          Arrays.setAll(rows, i -> extended(rows[i], (float) Rows.squaredLength(rows[i]), 1));
          float[][] values = Matrices.product(rows, columns);
          float[] decays = new float[landmarks.size()];
          for (float[] row : values) {
            negatedRoots(row);
            System.arraycopy(row, 0, decays, 0, row.length);
            Kernels.chosen().exp(decays);
            shape(row, decays);
          }
          return Arrays.asList(values);
        });
  }

  private static float[] extended(float[] values, float first, float second) {
    float[] longer = Arrays.copyOf(values, values.length + 2);
    longer[values.length] = first;
    longer[values.length + 1] = second;
    return longer;
  }

  private static void negatedRoots(float[] squares) {
    for (int i = 0; i < squares.length; i++) {
      squares[i] = -Math.min((float) Math.sqrt(Math.abs(squares[i])), FARTHEST);
    }
  }

  private static void shape(float[] negatedLengths, float[] decays) {
    for (int i = 0; i < decays.length; i++) {
      negatedLengths[i] = (1 - negatedLengths[i]) * decays[i];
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
