package io.github.recognitron.operators.logs;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Splits signals into octave bands as they arrive, and sums what each band does over a block of
 * samples. A band is the difference of two running means, one twice as slow as the other.
 */
final class Bands {
  private static final int MOST_BANDS = 5;

  /** A channel is compared with so many of those after it, so that many channels stay cheap. */
  private static final int PARTNERS = 5;

  final int signals;
  final int channels;
  final int count;

  /** The two channels of each pair that is compared. */
  final int[][] pairs;

  private final float[] weights;
  private final float[][] means;
  private final float[] quick;
  private final float[] slow;
  private float[] sums;
  private int samples;
  private boolean started;

  /** The first {@code channels} signals are recorded ones, and the rest are derived. */
  Bands(int signals, int channels, int blockLength) {
    int octaves = Integer.SIZE - Integer.numberOfLeadingZeros(blockLength) + 1;
    this.signals = signals;
    this.channels = channels;
    count = Math.max(3, Math.min(MOST_BANDS, octaves));
    weights = new float[count];
    for (int band = 0; band < count; band++) {
      weights[band] = Math.scalb(1f, -1 - band - Math.max(0, octaves - count));
    }
    pairs =
        IntStream.range(0, channels)
            .boxed()
            .flatMap(
                a ->
                    IntStream.range(a + 1, Math.min(channels, a + 1 + PARTNERS))
                        .mapToObj(b -> new int[] {a, b}))
            .toArray(int[][]::new);
    means = new float[signals][count];
    quick = new float[signals];
    slow = new float[signals];
    sums = new float[size()];
  }

  /** Where a block holds a signal's mean. */
  int level(int signal) {
    return signal * (2 * count + 3);
  }

  /** Where it holds the mean square of a band. */
  int power(int signal, int band) {
    return level(signal) + 1 + band;
  }

  /** Where it holds the mean of a band's square with its sign kept, which shows lopsided swings. */
  int tilt(int signal, int band) {
    return power(signal, count + band);
  }

  /** Where it holds the mean square of all the quick bands together, and then of the slow ones. */
  int swing(int signal) {
    return power(signal, 2 * count);
  }

  /** Where it holds a pair's mean products: of quick bands, of slow ones, and of which leads. */
  int products(int pair) {
    return level(signals) + 3 * pair;
  }

  int size() {
    return products(pairs.length);
  }

  /** Takes the next sample of every signal, and returns how many the block now has. */
  int add(float[] sample) {
    for (int s = 0; s < signals; s++) {
      float[] mean = means[s];
      if (!started) {
        Arrays.fill(mean, sample[s]);
      }
      sums[level(s)] += sample[s];
      float faster = sample[s];
      for (int band = 0; band < count; band++) {
        mean[band] += weights[band] * (faster - mean[band]);
        float swing = faster - mean[band];
        sums[power(s, band)] += swing * swing;
        sums[tilt(s, band)] += swing * Math.abs(swing);
        faster = mean[band];
      }
      quick[s] = mean[0] - mean[1];
      slow[s] = mean[1] - mean[2];
      sums[swing(s)] += quick[s] * quick[s];
      sums[swing(s) + 1] += slow[s] * slow[s];
    }
    for (int p = 0; p < pairs.length; p++) {
      int a = pairs[p][0];
      int b = pairs[p][1];
      sums[products(p)] += quick[a] * quick[b];
      sums[products(p) + 1] += slow[a] * slow[b];
      sums[products(p) + 2] += quick[a] * slow[b] - slow[a] * quick[b];
    }
    started = true;
    return ++samples;
  }

  /** Tells whether a block is under way. */
  boolean hasSamples() {
    return samples > 0;
  }

  /** Ends the block, and returns its means. */
  float[] endBlock() {
    float[] block = sums;
    for (int i = 0; i < block.length; i++) {
      block[i] /= samples;
    }
    sums = new float[block.length];
    samples = 0;
    return block;
  }
}
