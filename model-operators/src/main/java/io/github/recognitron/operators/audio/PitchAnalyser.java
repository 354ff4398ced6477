package io.github.recognitron.operators.audio;

import java.util.Arrays;
import org.jtransforms.fft.DoubleFFT_1D;

/**
 * Finds a frame's candidates for its pitch: the peaks of its autocorrelation, once that of the
 * taper is divided out (Boersma's method). Works at one sample rate.
 */
final class PitchAnalyser {
  static final int LOWEST_RATE = 4000;

  private static final double LOWEST_HERTZ = 60;
  private static final double HIGHEST_HERTZ = 600;

  /** Three periods of the lowest pitch. */
  static final double WINDOW_SECONDS = 3 / LOWEST_HERTZ;

  /** Above this, harmonics blur as the pitch moves, and what is left depends on the sample rate. */
  private static final double BAND_HERTZ = 1200;

  /** A period's multiples correlate as well as it does, so each octave up gets a little more. */
  private static final double BONUS_PER_SEMITONE = 0.02 / 12;

  private static final double WEAKEST = 0.2;

  private final int rate;
  private final double[] taper;
  private final double[] weights;
  private final double[] buffer;
  private final double[] taperCorrelation;
  private final DoubleFFT_1D transform;

  PitchAnalyser(int rate) {
    this.rate = rate;
    int length = new FrameCutter(rate, WINDOW_SECONDS, window -> {}).windowLength();
    int lags = (int) (rate / LOWEST_HERTZ) + 3;
    buffer = new double[Integer.highestOneBit(length + lags - 1) * 2];
    transform = new DoubleFFT_1D(buffer.length);
    taper = new double[length];
    // Scaled so that a full sine peaks at 1.
    Arrays.setAll(taper, i -> 4 * Math.pow(Math.sin(Math.PI * (i + 0.5) / length), 2) / length);
    weights = new double[buffer.length / 2];
    Arrays.fill(weights, 1);
    System.arraycopy(taper, 0, buffer, 0, length);
    correlate();
    taperCorrelation = Arrays.copyOf(buffer, lags);
    Arrays.setAll(weights, bin -> weight((double) bin * rate / buffer.length));
  }

  private static double weight(double hertz) {
    double aboveRumble = Math.pow(hertz / LOWEST_HERTZ, 6);
    return aboveRumble / (1 + aboveRumble) / (1 + Math.pow(hertz / BAND_HERTZ, 4));
  }

  void analyse(float[] window, PitchFrame frame) {
    double sum = 0;
    for (float sample : window) {
      sum += sample;
    }
    double mean = sum / window.length;
    for (int i = 0; i < taper.length; i++) {
      buffer[i] = (window[i] - mean) * taper[i];
    }
    Arrays.fill(buffer, taper.length, buffer.length, 0);
    frame.peakDecibels = 10 * Math.log10(correlate());
    frame.level = Math.sqrt(Math.max(0, buffer[0]));
    frame.count = 1;
    if (frame.level > 0) {
      offerPeaks(frame);
    }
  }

  /** Turns the buffer into its weighted autocorrelation, and returns the highest power in it. */
  private double correlate() {
    transform.realForward(buffer);
    double peak = 0;
    // The second place holds the highest frequency, not the first's imaginary part.
    buffer[1] = 0;
    for (int bin = 0; bin < weights.length; bin++) {
      double power = buffer[2 * bin] * buffer[2 * bin] + buffer[2 * bin + 1] * buffer[2 * bin + 1];
      peak = power > peak ? power : peak;
      buffer[2 * bin] = power * weights[bin];
      buffer[2 * bin + 1] = 0;
    }
    transform.realInverse(buffer, false);
    return peak;
  }

  private void offerPeaks(PitchFrame frame) {
    double scale = taperCorrelation[0] / buffer[0];
    for (int lag = 0; lag < taperCorrelation.length; lag++) {
      buffer[lag] *= scale / taperCorrelation[lag];
    }
    for (int lag = (int) (rate / HIGHEST_HERTZ); lag + 1 < taperCorrelation.length; lag++) {
      double rise = buffer[lag] - buffer[lag - 1];
      double fall = buffer[lag] - buffer[lag + 1];
      if (buffer[lag] > WEAKEST && rise > 0 && fall >= 0) {
        // The top of the parabola through the three values.
        double shift = (rise - fall) / (rise + fall) / 2;
        double height = buffer[lag] + (rise - fall) * shift / 4;
        double pitch = 12 * Math.log(rate / (lag + shift) / 100) / Math.log(2);
        // A frame that swells or fades can pass 1, which is no sign of periodicity.
        frame.offer(pitch, Math.min(height, 1 / height) + BONUS_PER_SEMITONE * pitch);
      }
    }
  }
}
