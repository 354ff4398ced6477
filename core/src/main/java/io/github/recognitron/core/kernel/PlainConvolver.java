package io.github.recognitron.core.kernel;

import java.util.Arrays;

/** Each tap has its own shifted copy of the signal, so that every loop has one index. */
final class PlainConvolver implements Convolver {
  /** So many responses are counted at a time, so that each count fits in a byte. */
  private static final int RUN = 0xff;

  /** Less than any response, yet near enough to all of them that a difference fits in an int. */
  private static final int BELOW_ANY = -16 * LARGEST;

  /** Each filter's wins in the high half, and its winnings in the low. */
  private final long[] records = new long[FILTER_BITS + 1];

  private final int[][] taps;
  private final int[] sums;
  private final int[] response;
  private final int[] winners;

  PlainConvolver(int longest) {
    taps = new int[TAPS][longest];
    sums = new int[longest];
    response = new int[longest];
    winners = new int[longest];
  }

  @Override
  public void load(int[] values, int length, int dilation) {
    Arrays.fill(sums, 0, length, 0);
    for (int tap = 0; tap < TAPS; tap++) {
      int offset = (tap - TAPS / 2) * dilation;
      Arrays.fill(taps[tap], 0, length, 0);
      if (Math.abs(offset) < length) {
        System.arraycopy(
            values,
            Math.max(0, offset),
            taps[tap],
            Math.max(0, -offset),
            length - Math.abs(offset));
      }
      add(taps[tap], sums, length);
    }
  }

  @Override
  public void tally(int[] peaks, int[] thresholds, int from, int to, int shift, int[] tallies) {
    Arrays.fill(winners, from, to, BELOW_ANY);
    Arrays.fill(tallies, 0, WINS, 0);
    for (int f = 0; f < FILTERS; f++) {
      int p = f * PEAKS;
      respond(taps[peaks[p]], taps[peaks[p + 1]], taps[peaks[p + 2]], sums, response, from, to);
      compete(response, f, winners, from, to);
      for (int start = from; start < to; start += RUN) {
        int k = f * THRESHOLDS;
        int counts = countAbove(response, thresholds, k, start, Math.min(to, start + RUN));
        for (int place = 0; place < THRESHOLDS; place++) {
          tallies[k + place] += (counts >>> (place * Byte.SIZE)) & RUN;
        }
      }
    }
    Arrays.fill(records, 0);
    for (int t = from; t < to; t++) {
      int winner = winners[t];
      int prize = (winner & ~(winner >> 31 | FILTER_BITS)) >> shift;
      records[winner & FILTER_BITS] += (1L << Integer.SIZE) + prize;
    }
    for (int f = 0; f < FILTERS; f++) {
      tallies[WINS + f] = (int) (records[f] >> Integer.SIZE);
      tallies[WINNINGS + f] = (int) records[f];
    }
  }

  private static void add(int[] values, int[] sums, int length) {
    for (int t = 0; t < length; t++) {
      sums[t] += values[t];
    }
  }

  private static void respond(
      int[] first, int[] second, int[] third, int[] sums, int[] response, int from, int to) {
    for (int t = from; t < to; t++) {
      response[t] = 3 * (first[t] + second[t] + third[t]) - sums[t];
    }
  }

  /** A maximum, in a form that JDK 17 vectorises. */
  private static void compete(int[] response, int filter, int[] winners, int from, int to) {
    for (int t = from; t < to; t++) {
      int lead = ((response[t] & ~FILTER_BITS) | filter) - winners[t];
      winners[t] += lead & ~(lead >> 31);
    }
  }

  /** Summing across lanes is the costly part, so four counts share one sum. */
  private static int countAbove(int[] response, int[] thresholds, int k, int from, int to) {
    int first = thresholds[k];
    int second = thresholds[k + 1];
    int third = thresholds[k + 2];
    int fourth = thresholds[k + 3];
    int counts = 0;
    for (int t = from; t < to; t++) {
      int value = response[t];
      counts +=
          ((first - value) >>> 31)
              | (((second - value) >>> 31) << 8)
              | (((third - value) >>> 31) << 16)
              | (((fourth - value) >>> 31) << 24);
    }
    return counts;
  }
}
