package io.github.recognitron.core.kernel;

/**
 * Convolves a signal with groups of nine-tap filters, and tallies their responses. A filter weighs
 * three of its taps by 2 and the other six by −1. All is in integers, so both sets of kernels give
 * the same tallies. It holds working space for one thread, and allocates nothing.
 */
public interface Convolver {
  /** The taps of a filter. */
  int TAPS = 9;

  /** How many of them have the weight 2. */
  int PEAKS = 3;

  /** The filters of a group. */
  int FILTERS = 7;

  /** The thresholds of a filter. */
  int THRESHOLDS = 4;

  /** Where each filter's number of wins starts among the tallies. */
  int WINS = FILTERS * THRESHOLDS;

  /** Where each filter's winnings start. */
  int WINNINGS = WINS + FILTERS;

  /** The number of tallies. */
  int TALLIES = WINNINGS + FILTERS;

  /** When filters compete, these lowest bits of a response hold its filter's number instead. */
  int FILTER_BITS = 7;

  /** No value of a signal may be larger than this in size, nor a threshold than 12 times this. */
  int LARGEST = 1 << 25;

  /** No signal may be longer than this, so that two counts fit in an int. */
  int LONGEST = (1 << 15) - 1;

  /** Takes the first {@code length} values as the signal, with zeros before and after it. */
  void load(int[] values, int length, int dilation);

  /**
   * Tallies the responses centred on each position from {@code from} up to {@code to}. At each
   * position the greatest response wins and, if positive, is added to its filter's winnings.
   *
   * @param peaks for each filter, the taps of weight 2, numbered from 0
   * @param thresholds those of each filter in turn
   * @param shift the bits to drop from each winning response, so that their sum fits in an int
   * @param tallies overwritten with the number of responses above each threshold, then the wins,
   *     then the winnings
   */
  void tally(int[] peaks, int[] thresholds, int from, int to, int shift, int[] tallies);
}
