package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.Convolver;
import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Consecutive positions fill the lanes. The nine-tap sum is shared by every filter, and a response
 * is counted against its thresholds while it is still in a register.
 */
final class VectorConvolver implements Convolver {
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final int LANES = INTS.length();
  private static final int HALF = Short.SIZE;

  /** Lanes past the end get this as their sum, which takes them below any threshold. */
  private static final int PAST_THE_END = 32 * LARGEST;

  /** So many winners are counted at a time: whole vectors, and few enough for a byte. */
  private static final int RUN = 240;

  /** The winner in lanes past the end. */
  private static final int NO_FILTER = FILTERS;

  private final int[] tripled;
  private final int[] sums;
  private final int[] setAside = new int[LANES];
  private final int[] winners;
  private int dilation;

  VectorConvolver(int longest, int widestDilation) {
    tripled = new int[longest + (TAPS - 1) * widestDilation + LANES];
    sums = new int[longest + LANES];
    winners = new int[longest + LANES];
  }

  @Override
  public void load(int[] values, int length, int dilation) {
    this.dilation = dilation;
    int margin = TAPS / 2 * dilation;
    Arrays.fill(tripled, 0, margin, 0);
    System.arraycopy(values, 0, tripled, margin, length);
    Arrays.fill(tripled, margin + length, 2 * margin + length + LANES, 0);
    for (int t = 0; t < length; t += LANES) {
      IntVector sum = IntVector.fromArray(INTS, tripled, t);
      for (int tap = 1; tap < TAPS; tap++) {
        sum = sum.add(IntVector.fromArray(INTS, tripled, t + tap * dilation));
      }
      sum.intoArray(sums, t);
    }
    for (int t = margin; t < margin + length; t += LANES) {
      IntVector value = IntVector.fromArray(INTS, tripled, t);
      value.add(value).add(value).intoArray(tripled, t);
    }
  }

  @Override
  public void tally(int[] peaks, int[] thresholds, int from, int to, int shift, int[] tallies) {
    IntVector.fromArray(INTS, sums, to).intoArray(setAside, 0);
    IntVector.broadcast(INTS, PAST_THE_END).intoArray(sums, to);
    Arrays.fill(winners, from, to, Integer.MIN_VALUE);
    for (int f = 0; f < FILTERS; f++) {
      respond(f, peaks, thresholds, from, to, tallies);
    }
    IntVector.fromArray(INTS, setAside, 0).intoArray(sums, to);
    IntVector.broadcast(INTS, NO_FILTER).intoArray(winners, to);
    countWins(from, to, tallies);
    sumWinnings(from, to, shift, tallies);
  }

  /** Each filter counts in a byte: those of the first four and of the others share an int. */
  private void countWins(int from, int to, int[] tallies) {
    Arrays.fill(tallies, WINS, WINNINGS, 0);
    for (int start = from; start < to; start += RUN) {
      IntVector one = IntVector.broadcast(INTS, 1);
      IntVector all = IntVector.zero(INTS);
      IntVector later = all;
      for (int t = start, end = Math.min(to, start + RUN); t < end; t += LANES) {
        IntVector place = IntVector.fromArray(INTS, winners, t).lanewise(VectorOperators.LSHL, 3);
        IntVector win = one.lanewise(VectorOperators.LSHL, place);
        all = all.add(win);
        later =
            later.add(
                win.and(
                    place.lanewise(VectorOperators.LSHL, 26).lanewise(VectorOperators.ASHR, 31)));
      }
      long others = Integer.toUnsignedLong(later.reduceLanes(VectorOperators.ADD));
      long counts =
          (others << Integer.SIZE)
              + Integer.toUnsignedLong(all.reduceLanes(VectorOperators.ADD))
              - others;
      for (int f = 0; f < FILTERS; f++) {
        tallies[WINS + f] += (int) (counts >>> (f * Byte.SIZE)) & 0xff;
      }
    }
  }

  private static void unpack(int pair, int[] tallies, int at) {
    tallies[at] = (short) pair;
    tallies[at + 1] = pair >> HALF;
  }

  private void sumWinnings(int from, int to, int shift, int[] tallies) {
    IntVector zero = IntVector.zero(INTS);
    IntVector sum0 = zero;
    IntVector sum1 = zero;
    IntVector sum2 = zero;
    IntVector sum3 = zero;
    IntVector sum4 = zero;
    IntVector sum5 = zero;
    IntVector sum6 = zero;
    for (int t = from; t < to; t += LANES) {
      IntVector winner = IntVector.fromArray(INTS, winners, t);
      IntVector filter = winner.and(FILTER_BITS);
      IntVector prize = winner.sub(filter).max(zero).lanewise(VectorOperators.ASHR, shift);
      sum0 = sum0.add(zero.blend(prize, filter.eq(0)));
      sum1 = sum1.add(zero.blend(prize, filter.eq(1)));
      sum2 = sum2.add(zero.blend(prize, filter.eq(2)));
      sum3 = sum3.add(zero.blend(prize, filter.eq(3)));
      sum4 = sum4.add(zero.blend(prize, filter.eq(4)));
      sum5 = sum5.add(zero.blend(prize, filter.eq(5)));
      sum6 = sum6.add(zero.blend(prize, filter.eq(6)));
    }
    tallies[WINNINGS] = sum0.reduceLanes(VectorOperators.ADD);
    tallies[WINNINGS + 1] = sum1.reduceLanes(VectorOperators.ADD);
    tallies[WINNINGS + 2] = sum2.reduceLanes(VectorOperators.ADD);
    tallies[WINNINGS + 3] = sum3.reduceLanes(VectorOperators.ADD);
    tallies[WINNINGS + 4] = sum4.reduceLanes(VectorOperators.ADD);
    tallies[WINNINGS + 5] = sum5.reduceLanes(VectorOperators.ADD);
    tallies[WINNINGS + 6] = sum6.reduceLanes(VectorOperators.ADD);
  }

  private void respond(int f, int[] peaks, int[] thresholds, int from, int to, int[] tallies) {
    int first = peaks[f * PEAKS] * dilation;
    int second = peaks[f * PEAKS + 1] * dilation;
    int third = peaks[f * PEAKS + 2] * dilation;
    IntVector mark = IntVector.broadcast(INTS, f);
    IntVector threshold0 = IntVector.broadcast(INTS, thresholds[f * THRESHOLDS]);
    IntVector threshold1 = IntVector.broadcast(INTS, thresholds[f * THRESHOLDS + 1]);
    IntVector threshold2 = IntVector.broadcast(INTS, thresholds[f * THRESHOLDS + 2]);
    IntVector threshold3 = IntVector.broadcast(INTS, thresholds[f * THRESHOLDS + 3]);
    IntVector count0 = IntVector.zero(INTS);
    IntVector count1 = count0;
    IntVector count2 = count0;
    IntVector count3 = count0;
    for (int t = from; t < to; t += LANES) {
      IntVector response =
          IntVector.fromArray(INTS, tripled, t + first)
              .add(IntVector.fromArray(INTS, tripled, t + second))
              .add(IntVector.fromArray(INTS, tripled, t + third))
              .sub(IntVector.fromArray(INTS, sums, t));
      response
          .and(~FILTER_BITS)
          .or(mark)
          .max(IntVector.fromArray(INTS, winners, t))
          .intoArray(winners, t);
      count0 = count0.add(threshold0.sub(response).lanewise(VectorOperators.LSHR, 31));
      count1 = count1.add(threshold1.sub(response).lanewise(VectorOperators.LSHR, 31));
      count2 = count2.add(threshold2.sub(response).lanewise(VectorOperators.LSHR, 31));
      count3 = count3.add(threshold3.sub(response).lanewise(VectorOperators.LSHR, 31));
    }
    // Summing across lanes is costly, so two counts share one sum.
    int low =
        count0.add(count1.lanewise(VectorOperators.LSHL, HALF)).reduceLanes(VectorOperators.ADD);
    int high =
        count2.add(count3.lanewise(VectorOperators.LSHL, HALF)).reduceLanes(VectorOperators.ADD);
    unpack(low, tallies, f * THRESHOLDS);
    unpack(high, tallies, f * THRESHOLDS + 2);
  }
}
