package io.github.recognitron.operators.convolution;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Convolver;
import java.util.Arrays;

/**
 * Filters that look at one view, and compete with each other.
 *
 * @param padded whether positions count at which the filters reach past an end of the series
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record FilterGroup(View view, boolean padded, int[] peaks, int[] thresholds) {
  /** The sum of the sizes of a filter's weights. */
  static final int GAIN = 2 * (Convolver.TAPS - Convolver.PEAKS);

  FilterGroup {
    Require.that(
        peaks.length == Convolver.FILTERS * Convolver.PEAKS
            && Arrays.stream(peaks).allMatch(tap -> tap >= 0 && tap < Convolver.TAPS),
        "a filter's taps are wrong");
    Require.that(
        thresholds.length == Convolver.FILTERS * Convolver.THRESHOLDS
            && Arrays.stream(thresholds)
                .allMatch(level -> Math.abs((long) level) <= GAIN * Convolver.LARGEST),
        "a filter's thresholds are wrong");
  }

  /** Returns how many positions to leave out at each end; none, if that would leave nothing. */
  static int margin(View view, boolean padded, int length) {
    int reach = Convolver.TAPS / 2 * view.step();
    return padded || 2 * reach >= length ? 0 : reach;
  }

  void save(PartWriter out) {
    out.write(view.channels().stream().mapToInt(channel -> channel).toArray());
    out.writeInt(view.dilation()).writeBoolean(view.differenced()).writeInt(view.stride());
    out.writeBoolean(padded).write(peaks).write(thresholds);
  }

  static FilterGroup read(PartReader in) {
    int[] channels = in.read(int[].class);
    return new FilterGroup(
        new View(
            Arrays.stream(channels).boxed().toList(),
            in.readInt(),
            in.readBoolean(),
            in.version() < 2 ? 1 : in.readInt()),
        in.readBoolean(),
        in.read(int[].class),
        in.read(int[].class));
  }
}
