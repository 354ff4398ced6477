package io.github.recognitron.operators.convolution;

import java.util.List;

/**
 * What a group of filters looks at: the sum of some channels, prepared for one dilation.
 *
 * @param differenced whether it is their differences, and not their smoothed values
 */
record View(List<Integer> channels, int dilation, boolean differenced) {
  /** Returns the frames to smooth or difference over, so that taps far apart miss little. */
  int span() {
    return dilation / 2 + 1;
  }
}
