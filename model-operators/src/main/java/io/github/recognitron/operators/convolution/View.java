package io.github.recognitron.operators.convolution;

import java.util.List;

/**
 * What a group of filters looks at: the sum of some channels, prepared for one dilation.
 *
 * @param differenced whether it is their differences, and not their smoothed values
 * @param stride the filters look at one position in so many; it divides the dilation
 */
record View(List<Integer> channels, int dilation, boolean differenced, int stride) {
  // A stride is at most this part of the dilation, and leaves at least so many positions.
  private static final int STRIDES_A_DILATION = 2;
  private static final int FEWEST_POSITIONS = 64;

  /**
   * Returns the view for about this dilation. Responses a small part of a dilation apart are nearly
   * the same, so it skips some; but half as many among differences, which are not smoothed.
   */
  static View of(List<Integer> channels, int dilation, boolean differenced, int length) {
    int most = Math.min(dilation / STRIDES_A_DILATION, length / FEWEST_POSITIONS);
    int stride = Math.max(1, differenced ? most / 2 : most);
    return new View(channels, dilation - dilation % stride, differenced, stride);
  }

  /** Returns the frames to smooth or difference over, so that taps far apart miss little. */
  int span() {
    return dilation / 2 + 1;
  }

  /** Returns the distance between taps, in positions. */
  int step() {
    return dilation / stride;
  }
}
