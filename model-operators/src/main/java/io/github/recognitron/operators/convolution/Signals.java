package io.github.recognitron.operators.convolution;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.Convolver;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Makes each {@link View} of one series, in fixed point. For one thread. */
final class Signals {
  /** The fixed-point value of 1. */
  static final int UNIT = 1 << 17;

  private final Sequence series;
  private final int length;
  private final int differencedLength;
  private final Map<Integer, double[]> stretched = new HashMap<>();
  private final Map<Integer, double[]> standardized = new HashMap<>();
  private final double[] mixed;
  private final int[] values;
  private int peak;

  /**
   * Prepares a series.
   *
   * @param length the frames that it is stretched to
   * @param ownPace whether its differences are taken at its own length instead
   */
  Signals(Sequence series, int length, boolean ownPace) {
    this.series = series.length() > 0 ? series : Sequence.ofFrames(new float[series.channels()]);
    this.length = length;
    this.differencedLength = ownPace ? Math.min(this.series.length(), Convolver.LONGEST) : length;
    this.mixed = new double[longest()];
    this.values = new int[longest()];
  }

  int longest() {
    return Math.max(length, differencedLength);
  }

  /** Returns the number of positions that filters look at. */
  int length(View view) {
    return (frames(view) - 1) / view.stride() + 1;
  }

  private int frames(View view) {
    return view.differenced() ? differencedLength : length;
  }

  /** Returns a number that no value of the last view exceeds in size. */
  int peak() {
    return peak;
  }

  /** Returns the view at the start of an array, which the next call overwrites. */
  int[] of(View view) {
    int count = frames(view);
    Arrays.fill(mixed, 0);
    double weight = UNIT / Math.sqrt(view.channels().size());
    for (int channel : view.channels()) {
      double[] source =
          view.differenced()
              ? standardized.computeIfAbsent(channel, this::standardize)
              : stretched.computeIfAbsent(channel, c -> stretch(c, length));
      addScaled(mixed, weight, source);
    }
    if (view.differenced()) {
      difference(count, view.span(), view.stride());
    } else {
      smooth(count, view.span(), view.stride());
    }
    return values;
  }

  /** In a method of its own, the loop is vectorised. */
  private static void addScaled(double[] sums, double factor, double[] terms) {
    for (int t = 0; t < terms.length; t++) {
      sums[t] += factor * terms[t];
    }
  }

  private void difference(int count, int span, int stride) {
    int bits = 0;
    for (int t = 0, place = 0; t < count; t += stride) {
      bits |= put(place++, mixed[Math.min(t + span, count - 1)] - mixed[t]);
    }
    peak = bits;
  }

  private void smooth(int count, int span, int stride) {
    double total = 0;
    for (int t = 0; t < count; t++) {
      total += mixed[t];
      mixed[t] = total;
    }
    double share = 1.0 / span;
    int bits = 0;
    for (int t = 0, place = 0; t < count; t += stride) {
      int before = t - span / 2 - 1;
      double sum = mixed[Math.min(before + span, count - 1)] - (before < 0 ? 0 : mixed[before]);
      bits |= put(place++, share * sum);
    }
    peak = bits;
  }

  /** Stores a value, and returns its size. */
  private int put(int t, double value) {
    int rounded = (int) Math.rint(value);
    values[t] =
        Math.abs(value) < Convolver.LARGEST ? rounded : Integer.signum(rounded) * Convolver.LARGEST;
    return Math.abs(values[t]);
  }

  /**
   * Dividing by the channel's own deviation makes the differences tell shape, whatever the size.
   */
  private double[] standardize(int channel) {
    double[] frames = stretch(channel, differencedLength);
    double sum = 0;
    for (double value : frames) {
      sum += value - frames[0];
    }
    double mean = frames[0] + sum / frames.length;
    double squares = 0;
    for (double value : frames) {
      squares += (value - mean) * (value - mean);
    }
    double factor = squares > 0 ? Math.sqrt(frames.length / squares) : 0;
    for (int t = 0; t < frames.length; t++) {
      frames[t] = (frames[t] - mean) * factor;
    }
    return frames;
  }

  private double[] stretch(int channel, int count) {
    int last = series.length() - 1;
    double step = last / Math.max(1.0, count - 1);
    double[] frames = new double[count];
    for (int t = 0; t < count; t++) {
      double place = t * step;
      int left = Math.min((int) place, last);
      double value = series.get(left, channel);
      frames[t] = value + (place - left) * (series.get(Math.min(left + 1, last), channel) - value);
    }
    return frames;
  }
}
