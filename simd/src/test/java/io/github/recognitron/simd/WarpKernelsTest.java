package io.github.recognitron.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.StreamCells;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The vectorised sequence kernels beside the plain ones, on lengths 1 to 40. */
class WarpKernelsTest {
  private static final int LANES = Kernels.WARP_LANES;
  private final Random random = new Random(1);

  private float[][] random(int rows, int columns) {
    float[][] matrix = new float[rows][];
    Arrays.setAll(matrix, i -> Vectors.narrow(random.doubles(columns).toArray()));
    return matrix;
  }

  @Test
  void frameDistancesAgree() {
    for (int length = 1; length <= 40; length++) {
      int count = 1 + length % 11;
      float[][] byChannel = random(41 - length, length * LANES);
      float[][] frames = random(count, 41 - length);
      float[][] plain = random(count, length * LANES);
      float[][] vectorised = random(count, length * LANES);

      Kernels.plain().packFrames(byChannel).squaredDistances(frames, count, plain);
      new VectorKernels().packFrames(byChannel).squaredDistances(frames, count, vectorised);

      for (int i = 0; i < count; i++) {
        assertThat(vectorised[i]).containsExactly(plain[i], within(1e-5f));
      }
    }
  }

  @Test
  void streamStepsAgree() {
    for (int length = 1; length <= 40; length++) {
      StreamCells plain = new StreamCells(LANES + length, length % 2 == 0, 0.1f, 0.2f);
      StreamCells vectorised = new StreamCells(LANES + length, length % 2 == 0, 0.1f, 0.2f);
      for (int frame = 0; frame < 12; frame++) {
        float[] costs = random(1, plain.costs.length)[0];
        for (StreamCells cells : List.of(plain, vectorised)) {
          System.arraycopy(costs, 0, cells.costs, 0, costs.length);
          cells.totals[LANES + 3] = Float.POSITIVE_INFINITY;
          (cells == plain ? Kernels.plain() : new VectorKernels()).advance(cells);
          cells.swap();
        }

        assertThat(vectorised.totals).isEqualTo(plain.totals);
        assertThat(vectorised.frames).isEqualTo(plain.frames);
      }
    }
  }

  @Test
  void warpsAgree() {
    for (int length = 1; length <= 40; length++) {
      int rows = 41 - length;
      float[][] costs = random(rows, length * LANES);
      float[] plain = random(1, (length + 1) * LANES)[0];
      float[] vectorised = plain.clone();

      Kernels.plain().warp(costs, rows, length % 2, plain, length / 4, length);
      new VectorKernels().warp(costs, rows, length % 2, vectorised, length / 4, length);

      assertThat(vectorised).isEqualTo(plain);
    }
  }
}
