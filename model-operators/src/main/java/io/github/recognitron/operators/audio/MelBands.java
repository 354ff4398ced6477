package io.github.recognitron.operators.audio;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The power of a sound in triangular bands evenly spaced in mels, 100 times a second. The bands are
 * fixed in hertz, so the same sound gives the same values at any sample rate that holds them all.
 *
 * @param count the number of bands
 * @param lowHertz the lower edge of the first band
 * @param highHertz the upper edge of the last band
 * @param windowSeconds the length of a frame's window
 */
public record MelBands(int count, double lowHertz, double highHertz, double windowSeconds)
    implements Part {
  private static final double MEL_KNEE_HERTZ = 700;

  public MelBands {
    Require.that(count >= 2 && count <= 512, "there must be from 2 to 512 bands, not %d", count);
    Require.that(
        lowHertz >= 0 && lowHertz < highHertz,
        "bands cannot run from %s Hz to %s Hz",
        lowHertz,
        highHertz);
  }

  /**
   * Starts a causal stream: a frame's values depend on its own window alone.
   *
   * @param sink is lent each frame's band powers, which it may change but not keep
   * @throws IllegalArgumentException if the rate is too low to hold the highest band
   */
  public FrameCutter stream(int rate, Consumer<float[]> sink) {
    Require.that(
        rate >= 2 * highHertz,
        "audio at %d Hz holds nothing above %d Hz, but this model listens up to %.0f Hz;"
            + " record at a higher rate, or train on audio at this one",
        rate,
        rate / 2,
        highHertz);
    return new FrameCutter(rate, windowSeconds, new BandAnalyser(this, rate, sink));
  }

  /** Returns the band powers of each frame of a whole clip. */
  public float[][] powers(Audio audio) {
    List<float[]> frames = new ArrayList<>(FrameCutter.frameCount(audio));
    stream(audio.rate(), powers -> frames.add(powers.clone())).acceptAll(audio);
    return frames.toArray(new float[0][]);
  }

  /** Returns the lowest of these bands, as many as audio at this rate holds. */
  public MelBands heldAt(int rate) {
    int held = (int) Math.min(count, Math.floor(place(rate / 2.0)));
    return held == count ? this : new MelBands(held, lowHertz, edge(held + 1), windowSeconds);
  }

  /** Returns the frequency at which a band peaks. Bands are counted from 0, and in fractions. */
  public double centre(double band) {
    return edge(band + 1);
  }

  /** Returns the band, in fractions, that peaks at a frequency: the inverse of {@link #centre}. */
  public double place(double hertz) {
    double low = MEL_KNEE_HERTZ + lowHertz;
    double span = Math.log((MEL_KNEE_HERTZ + highHertz) / low);
    return (count + 1) * Math.log((MEL_KNEE_HERTZ + hertz) / low) / span - 1;
  }

  /** Interpolates a frame's powers at these places. Beyond its ends, they stay level. */
  public static float[] at(double[] places, float[] powers) {
    float[] values = new float[places.length];
    for (int k = 0; k < values.length; k++) {
      double place = Math.max(0, Math.min(powers.length - 1, places[k]));
      int below = Math.min(powers.length - 2, (int) place);
      values[k] =
          (float) ((below + 1 - place) * powers[below] + (place - below) * powers[below + 1]);
    }
    return values;
  }

  /** Returns edge {@code k}: band k rises from there, peaks at edge k + 1 and ends at k + 2. */
  double edge(double k) {
    double low = 1 + lowHertz / MEL_KNEE_HERTZ;
    double high = 1 + highHertz / MEL_KNEE_HERTZ;
    return MEL_KNEE_HERTZ * (low * Math.pow(high / low, k / (count + 1.0)) - 1);
  }

  @Override
  public String partName() {
    return "mel-bands";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(count).writeDouble(lowHertz).writeDouble(highHertz).writeDouble(windowSeconds);
  }
}
