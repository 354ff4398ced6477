package io.github.recognitron.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.StreamCells;
import io.github.recognitron.core.kernel.WarpCells;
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

      int from = length / 3 * LANES;
      int to = (length - length / 5) * LANES;

      Kernels.plain().pack(byChannel).squaredDistances(frames, count, from, to, plain);
      new VectorKernels().pack(byChannel).squaredDistances(frames, count, from, to, vectorised);

      for (int i = 0; i < count; i++) {
        assertThat(Arrays.copyOfRange(vectorised[i], from, to))
            .containsExactly(Arrays.copyOfRange(plain[i], from, to), within(1e-5f));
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
      WarpCells plain = new WarpCells(length, length % 2);
      WarpCells vectorised = new WarpCells(length, length % 2);
      for (int rows = 1; rows <= WarpCells.ROWS; rows++) {
        float[][] values = random(rows + 2, (length + 1) * LANES);
        for (WarpCells cells : List.of(plain, vectorised)) {
          System.arraycopy(values, 0, cells.values, 0, rows);
          System.arraycopy(values[rows], 0, cells.offsets, 0, rows);
          System.arraycopy(values[rows + 1], 0, cells.totals, 0, cells.totals.length);
        }

        Kernels.plain().warp(plain, rows, length / 4, length);
        new VectorKernels().warp(vectorised, rows, length / 4, length);

        assertThat(vectorised.totals).isEqualTo(plain.totals);
      }
    }
  }
}
