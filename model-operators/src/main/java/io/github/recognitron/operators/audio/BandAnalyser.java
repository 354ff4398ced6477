package io.github.recognitron.operators.audio;

import java.util.Arrays;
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
  private static final Map<Key, Plan> PLANS = new ConcurrentHashMap<>();

  private final Plan plan;
  private final float[] spectrum;
  private final float[] powers;
  private final Consumer<float[]> sink;

  BandAnalyser(MelBands bands, int rate, Consumer<float[]> sink) {
    if (PLANS.size() >= MOST_PLANS) {
      PLANS.clear();
    }
    this.plan = PLANS.computeIfAbsent(new Key(bands, rate), Plan::new);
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
    for (int bin = 1; bin < plan.bins; bin++) {
      float real = spectrum[2 * bin];
      float imaginary = spectrum[2 * bin + 1];
      spectrum[bin] = real * real + imaginary * imaginary;
    }
    for (int band = 0; band < powers.length; band++) {
      float[] weights = plan.weights[band];
      int first = plan.firstBins[band];
      float power = 0;
      for (int i = 0; i < weights.length; i++) {
        power += weights[i] * spectrum[first + i];
      }
      powers[band] = power < LOUDEST * LOUDEST ? power : LOUDEST * LOUDEST;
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

  private record Key(MelBands bands, int rate) {}

  /** Everything that depends only on the bands and the rate. */
  private static final class Plan {
    /** Speech falls by 6 dB an octave above this, and is tilted back to about level. */
    private static final double TILT_HERTZ = 100;

    final int size;
    final int bins;
    final float[] taper;
    final FloatFFT_1D transform;
    final int[] firstBins;
    final float[][] weights;

    Plan(Key key) {
      MelBands bands = key.bands();
      int length = new FrameCutter(key.rate(), bands.windowSeconds(), window -> {}).windowLength();
      size = Integer.highestOneBit(length - 1) * 2;
      transform = new FloatFFT_1D(size);
      // A Hann window leaks so little that tilting can follow the transform, alike at every rate.
      taper = new float[length];
      for (int i = 0; i < length; i++) {
        taper[i] = (float) (Math.pow(Math.sin(Math.PI * (i + 0.5) / length), 2) / length);
      }
      double binHertz = (double) key.rate() / size;
      bins = (int) Math.min(size / 2.0, bands.highHertz() / binHertz + 1);
      firstBins = new int[bands.count()];
      weights = new float[bands.count()][];
      for (int band = 0; band < weights.length; band++) {
        double low = bands.edge(band);
        double peak = bands.edge(band + 1);
        double high = bands.edge(band + 2);
        firstBins[band] = (int) (low / binHertz) + 1;
        int end = Math.min(bins, (int) (high / binHertz) + 1);
        weights[band] = new float[Math.max(0, end - firstBins[band])];
        for (int i = 0; i < weights[band].length; i++) {
          double hertz = (firstBins[band] + i) * binHertz;
          double height = Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
          double tilt = 1 + Math.pow(hertz / TILT_HERTZ, 2);
          weights[band][i] = (float) (Math.max(0, height) * tilt * binHertz / (high - low));
        }
      }
    }
  }
}
