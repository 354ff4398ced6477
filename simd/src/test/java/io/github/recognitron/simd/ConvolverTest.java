package io.github.recognitron.simd;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.kernel.Convolver;
import io.github.recognitron.core.kernel.Kernels;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both convolvers beside a direct convolution, on lengths 1 to 40. */
class ConvolverTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(ints = {1, 1000, Convolver.LARGEST})
  void bothAgreeWithADirectConvolution(int size) {
    List<Convolver> convolvers =
        List.of(Kernels.plain().convolver(40, 6), new VectorKernels().convolver(40, 6));
    for (int round = 0; round < 240; round++) {
      int length = 1 + round * 17 % 40;
      int dilation = 1 + round / 40;
      int[] signal = random.ints(length, -1, 2).map(value -> value * size).toArray();
      convolvers.forEach(convolver -> convolver.load(signal, length, dilation));
      for (int margin : new int[] {length / 3, 0}) {
        int[] peaks =
            IntStream.range(0, Convolver.FILTERS)
                .flatMap(f -> random.ints(0, Convolver.TAPS).distinct().limit(Convolver.PEAKS))
                .toArray();
        int[] thresholds = random.ints(Convolver.WINS, -12, 13).map(t -> t * size).toArray();
        int shift = size == Convolver.LARGEST ? 4 : 0;
        int[] expected = direct(signal, dilation, peaks, thresholds, margin, shift);
        for (Convolver convolver : convolvers) {
          int[] tallies = random.ints(Convolver.TALLIES).toArray();
          convolver.tally(peaks, thresholds, margin, length - margin, shift, tallies);
          assertThat(tallies).isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void theLongestSignalOverflowsNoCount() {
    int[] thresholds = new int[Convolver.WINS];
    Arrays.fill(thresholds, -1);
    int[] peaks = IntStream.range(0, Convolver.FILTERS * Convolver.PEAKS).map(i -> i % 3).toArray();
    for (Kernels kernels : List.of(Kernels.plain(), new VectorKernels())) {
      Convolver convolver = kernels.convolver(Convolver.LONGEST, 1);
      int[] counts = new int[Convolver.TALLIES];
      convolver.load(new int[Convolver.LONGEST], Convolver.LONGEST, 1);
      convolver.tally(peaks, thresholds, 0, Convolver.LONGEST, 0, counts);
      assertThat(Arrays.copyOf(counts, Convolver.WINS)).containsOnly(Convolver.LONGEST);
    }
  }

  private static int[] direct(
      int[] signal, int dilation, int[] peaks, int[] thresholds, int margin, int shift) {
    int[] tallies = new int[Convolver.TALLIES];
    for (int t = margin; t < signal.length - margin; t++) {
      int winner = 0;
      int prize = Integer.MIN_VALUE;
      for (int f = 0; f < Convolver.FILTERS; f++) {
        int[] weights = {-1, -1, -1, -1, -1, -1, -1, -1, -1};
        Arrays.stream(peaks, 3 * f, 3 * f + 3).forEach(tap -> weights[tap] = 2);
        int response = 0;
        for (int tap = 0, at = t - 4 * dilation; tap < weights.length; tap++, at += dilation) {
          response += at >= 0 && at < signal.length ? weights[tap] * signal[at] : 0;
        }
        for (int k = 4 * f; k < 4 * f + 4; k++) {
          tallies[k] += response > thresholds[k] ? 1 : 0;
        }
        if (Math.floorDiv(response, 8) * 8 >= prize) {
          winner = f;
          prize = Math.floorDiv(response, 8) * 8;
        }
      }
      tallies[Convolver.WINS + winner]++;
      tallies[Convolver.WINNINGS + winner] += Math.max(0, prize) >> shift;
    }
    return tallies;
  }
}
