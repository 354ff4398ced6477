package io.github.recognitron.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Both sets of kernels against double-precision references, on awkward sizes. */
class DenseKernelsTest {
  static Stream<Kernels> kernels() {
    return Stream.of(Kernels.plain(), new VectorKernels());
  }

  private static float[][] random(Random random, int rows, int columns) {
    float[][] matrix = new float[rows][];
    Arrays.setAll(matrix, i -> Vectors.narrow(random.doubles(columns, -1, 1).toArray()));
    return matrix;
  }

  @Test
  void theVectorisedSetIsChosenWhenTheModuleIsOn() {
    assertThat(Kernels.chosen()).isInstanceOf(VectorKernels.class);
    assertThat(Kernels.describeChoice()).startsWith("vectorised");
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void productsAreRightAndIndependentOfTheBatch(Kernels kernels) {
    Random random = new Random(1);
    for (int columns = 1; columns <= 40; columns++) {
      int rows = 1 + random.nextInt(columns % 3 == 0 ? 300 : 20);
      int depth = columns % 13 == 0 ? 800 : 1 + random.nextInt(40);
      float[][] left = random(random, rows, depth);
      float[][] right = random(random, depth, columns);
      float[][] start = random(random, rows, columns);
      float[][] sum = Arrays.stream(start).map(float[]::clone).toArray(float[][]::new);

      kernels.addProduct(left, right, sum);

      for (int i = 0; i < rows; i++) {
        for (int j = 0; j < columns; j++) {
          double exact = start[i][j];
          for (int k = 0; k < depth; k++) {
            exact += (double) left[i][k] * right[k][j];
          }
          assertThat((double) sum[i][j]).isCloseTo(exact, within(1e-5 * Math.sqrt(depth)));
        }
        kernels.addProduct(new float[][] {left[i]}, right, new float[][] {start[i]});
        assertThat(start[i]).isEqualTo(sum[i]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void exponentialsAreRight(Kernels kernels) {
    Random random = new Random(2);
    for (int length = 1; length <= 40; length++) {
      float[] powers = Vectors.narrow(random.doubles(length, -86, 87).toArray());
      float[] values = powers.clone();

      kernels.exp(values);

      for (int i = 0; i < length; i++) {
        // The plain kernel also takes off e^-87, which shows only near that end.
        double floor = powers[i] < -75 ? 1.001 * Math.exp(-87 - powers[i]) : 0;
        double slack =
            kernels instanceof VectorKernels ? 1e-6 : 4e-6 + 1e-6 * Math.abs(powers[i]) + floor;
        assertThat(values[i] / Math.exp(powers[i])).isCloseTo(1, within(slack));
      }
    }
    float[] ends = {0, -200, -1e30f};
    kernels.exp(ends);
    assertThat(ends).containsExactly(1, 0, 0);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void packedProductsAreRightAndIndependentOfTheBatch(Kernels kernels) {
    Random random = new Random(3);
    for (int depth = 1; depth <= 40; depth++) {
      int count = 1 + depth % 11;
      int columns = PackedVectors.roundUp(3 * depth);
      float[][] rows = random(random, count, depth);
      float[][] byChannel = random(random, depth, columns);
      float[][] results = random(random, count, columns);
      float[][] alone = random(random, 1, columns);
      PackedVectors packed = kernels.pack(byChannel);

      packed.products(rows, count, results);

      for (int i = 0; i < count; i++) {
        for (int j = 0; j < columns; j++) {
          double exact = 0;
          for (int k = 0; k < depth; k++) {
            exact += (double) rows[i][k] * byChannel[k][j];
          }
          assertThat((double) results[i][j]).isCloseTo(exact, within(1e-5));
        }
        packed.products(new float[][] {rows[i]}, 1, alone);
        assertThat(alone[0]).isEqualTo(results[i]);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void rootsAreOfTheSizeAndLimited(Kernels kernels) {
    Random random = new Random(4);
    for (int length = 2; length <= 40; length++) {
      float[] squares = random(random, 1, length)[0];
      float[] expected = squares.clone();
      for (int i = 1; i < length - 1; i++) {
        expected[i] = (float) Math.min(0.75, Math.sqrt(Math.abs(squares[i])));
      }

      kernels.roots(squares, 1, length - 1, 0.75f);

      assertThat(squares).isEqualTo(expected);
    }
  }
}
