package io.github.recognitron.operators.audio;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jtransforms.fft.FloatFFT_1D;

/** Turns windows of samples into band powers, at one sample rate and without allocating. */
final class BandAnalyser implements Consumer<float[]> {
  /** Far above any real sample, and low enough that no power overflows. */
  private static final float LOUDEST = 1e12f;

  private static final int MOST_PLANS = 32;

  /** Plans cost as much as analysing a short clip, and a program meets few distinct ones. */
  private static final Map<List<Number>, Plan> PLANS = new ConcurrentHashMap<>();

  private final Plan plan;
  private final float[] spectrum;
  private final float[] powers;
  private final Consumer<float[]> sink;

  BandAnalyser(MelBands bands, int rate, Consumer<float[]> sink) {
    if (PLANS.size() >= MOST_PLANS) {
      PLANS.clear();
    }
    // Not a record, whose first hash would cost a new JVM more than the whole analysis.
    List<Number> key =
        List.of(rate, bands.count(), bands.lowHertz(), bands.highHertz(), bands.windowSeconds());
    this.plan = PLANS.computeIfAbsent(key, unused -> new Plan(bands, rate));
    this.spectrum = new float[plan.size];
    this.powers = new float[bands.count()];
    this.sink = sink;
  }

  @Override
  public void accept(float[] window) {
    float[] taper = plan.taper;
    float mean = mean(window);
    for (int i = 0; i < taper.length; i++) {
      spectrum[i] = (window[i] - mean) * taper[i];
    }
    Arrays.fill(spectrum, taper.length, spectrum.length, 0);
    plan.transform.realForward(spectrum);
    // Between two edges, one band rises and the one before it falls.
    float risen = 0;
    for (int edge = 0; edge <= powers.length; edge++) {
      float power = risen;
      risen = 0;
      for (int bin = plan.firstBins[edge]; bin < plan.firstBins[edge + 1]; bin++) {
        float real = spectrum[2 * bin];
        float imaginary = spectrum[2 * bin + 1];
        float squared = real * real + imaginary * imaginary;
        risen += plan.rising[bin] * squared;
        power += plan.falling[bin] * squared;
      }
      if (edge > 0) {
        powers[edge - 1] = power < LOUDEST * LOUDEST ? power : LOUDEST * LOUDEST;
      }
    }
    sink.accept(powers);
  }

  /** Four running sums, because each addition waits for the one before it. */
  private static float mean(float[] window) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int whole = window.length / 4 * 4;
    for (int i = 0; i < whole; i += 4) {
      a += window[i];
      b += window[i + 1];
      c += window[i + 2];
      d += window[i + 3];
    }
    return (a + b + c + d) / whole;
  }

  /** Everything that depends only on the bands and the rate. */
  private static final class Plan {
    /** Speech falls by 6 dB an octave above this, and is tilted back to about level. */
    private static final double TILT_HERTZ = 100;

    final int size;
    final float[] taper;
    final FloatFFT_1D transform;

    /** The first bin above each edge. */
    final int[] firstBins;

    /** Each bin's weight in the band that rises there, and in the one that falls. */
    final float[] rising;

    final float[] falling;

    Plan(MelBands bands, int rate) {
      int length = new FrameCutter(rate, bands.windowSeconds(), window -> {}).windowLength();
      size = Integer.highestOneBit(length - 1) * 2;
      transform = new FloatFFT_1D(size);
      // A Hann window leaks so little that tilting can follow the transform, alike at every rate.
      taper = new float[length];
      for (int i = 0; i < length; i++) {
        taper[i] = (float) (Math.pow(Math.sin(Math.PI * (i + 0.5) / length), 2) / length);
      }
      double binHertz = (double) rate / size;
      firstBins = new int[bands.count() + 2];
      Arrays.setAll(firstBins, k -> (int) Math.min(size / 2.0, bands.edge(k) / binHertz + 1));
      rising = new float[size / 2];
      falling = new float[size / 2];
      for (int band = 0; band < bands.count(); band++) {
        double low = bands.edge(band);
        double peak = bands.edge(band + 1);
        double high = bands.edge(band + 2);
        for (int bin = firstBins[band]; bin < firstBins[band + 2]; bin++) {
          double hertz = bin * binHertz;
          double height = Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
          double tilt = 1 + Math.pow(hertz / TILT_HERTZ, 2);
          float[] side = bin < firstBins[band + 1] ? rising : falling;
          side[bin] = (float) (Math.max(0, height) * tilt * binHertz / (high - low));
        }
      }
    }
  }
}
