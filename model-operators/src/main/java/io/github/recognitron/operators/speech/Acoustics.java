package io.github.recognitron.operators.speech;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.kernel.Rows;
import io.github.recognitron.operators.audio.MelBands;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Gives band powers another throat, room, noise and microphone, all drawn at random. */
final class Acoustics {
  private static final MelBands BANDS = NetInput.BANDS;
  private static final int COUNT = BANDS.count();
  private static final int RATE = 16_000;

  private final SplittableRandom random;
  private final float[][] hiss;

  /** Each band's share in the power of the sound itself, before the front end tilted it. */
  private final float[] shares = new float[COUNT];

  Acoustics(int hissSeconds, SplittableRandom random) {
    this.random = random;
    float[] white = new float[hissSeconds * RATE];
    for (int i = 0; i < white.length; i++) {
      white[i] = (float) random.nextDouble(-1, 1);
    }
    hiss = BANDS.powers(Audio.of(white, RATE));
    float[] flat = mean(hiss, 0, hiss.length);
    for (int band = 0; band < COUNT; band++) {
      shares[band] = (float) (BANDS.centre(band + 0.5) - BANDS.centre(band - 0.5)) / flat[band];
    }
  }

  static double logUniform(SplittableRandom random, double low, double high) {
    return low * Math.pow(high / low, random.nextDouble());
  }

  /** Changes the frames of a voice that has this mean spectrum. */
  void apply(List<float[]> frames, float[] spectrum, SpeechCorpus corpus) {
    if (chance(0.8)) {
      stretch(frames, logUniform(random, 0.85, 1.18));
    }
    if (chance(0.45)) {
      echo(frames);
    }
    double voice = power(spectrum) + Float.MIN_NORMAL;
    if (chance(0.55)) {
      add(frames, hiss, colour(random.nextDouble(-1, 9), 1.5), voice * decibels(-40, -3));
    }
    if (!corpus.noises.isEmpty() && chance(0.45)) {
      float[][] noise = corpus.noises.get(random.nextInt(corpus.noises.size()));
      add(frames, noise, colour(random.nextDouble(-1, 2), 1), voice * decibels(-28, -2));
    }
    if (chance(0.1)) {
      double each = voice * decibels(-30, -15);
      for (int talker = 0; talker < 4; talker++) {
        var word = corpus.words.get(random.nextInt(corpus.words.size()));
        add(frames, word.recording().powers(), colour(0, 0.5), each);
      }
    }
    float[] microphone = microphone();
    Rows.scale(microphone, (float) (decibels(-8, 8) / voice));
    frames.forEach(frame -> Rows.multiply(microphone, frame, frame));
  }

  /** Puts the frames of a sound that has this mean spectrum in loud, steady noise. */
  void drown(List<float[]> frames, float[] spectrum) {
    if (chance(0.3)) {
      echo(frames);
    }
    add(frames, hiss, colour(random.nextDouble(0, 8), 0.5), power(spectrum) * decibels(-15, -3));
  }

  /** Multiplies every frequency by a factor, as a shorter or longer throat does. */
  private void stretch(List<float[]> frames, double factor) {
    double[] places = new double[COUNT];
    Arrays.setAll(places, band -> BANDS.place(BANDS.centre(band) / factor));
    frames.replaceAll(frame -> MelBands.at(places, frame));
  }

  private void echo(List<float[]> frames) {
    double seconds = logUniform(random, 0.15, 0.9);
    float kept = (float) Math.pow(1e-6, 0.01 / seconds);
    float[] strength = colour(random.nextDouble(0, 1.5), 0.7);
    Rows.scale(strength, (float) decibels(-15, 3) * (1 - kept));
    float[] tail = new float[COUNT];
    float[] heard = new float[COUNT];
    float[] evenness = mean(hiss, 0, 200);
    int from = random.nextInt(hiss.length);
    for (int t = 0; t < frames.size(); t++) {
      float[] frame = frames.get(t);
      // An echo flickers as noise does.
      float[] flicker = hiss[(from + t) % hiss.length];
      for (int band = 0; band < COUNT; band++) {
        heard[band] = tail[band] * flicker[band] / evenness[band];
        tail[band] = kept * tail[band] + strength[band] * frame[band];
      }
      mix(heard, frame);
    }
  }

  private void add(List<float[]> frames, float[][] noise, float[] colour, double wanted) {
    int from = random.nextInt(noise.length);
    float[] heard = mean(noise, from, frames.size());
    Rows.multiply(colour, heard, heard);
    double power = power(heard);
    if (power > 1e-20) {
      Rows.scale(colour, (float) (wanted / power));
      for (int t = 0; t < frames.size(); t++) {
        Rows.multiply(colour, noise[(from + t) % noise.length], heard);
        mix(heard, frames.get(t));
      }
    }
  }

  /** Adds one sound to another. Their phases matter most in the narrow, low bands. */
  private void mix(float[] other, float[] frame) {
    for (int band = 0; band < COUNT; band++) {
      float agreement = (random.nextInt() * 0x1p-31f) * (1.8f - 1.2f * band / COUNT);
      frame[band] +=
          other[band] + agreement * (float) Math.sqrt((double) other[band] * frame[band]);
    }
  }

  private float[] microphone() {
    float[] gains = colour(random.nextDouble(-1.5, 1.5), 1.2);
    if (chance(0.25)) {
      roll(gains, random.nextDouble(0, 5), -random.nextDouble(0.5, 2));
    }
    if (chance(0.25)) {
      roll(gains, random.nextDouble(NetInput.NARROW - 3, COUNT), random.nextDouble(0.5, 4));
    }
    if (chance(0.25)) {
      Arrays.fill(gains, chance(0.85) ? NetInput.NARROW : BANDS.heldAt(11_025).count(), COUNT, 0);
    }
    if (chance(0.3)) {
      int from = random.nextInt(COUNT);
      float notch = (float) decibels(-25, -5);
      for (int band = from, to = Math.min(COUNT, from + random.nextInt(1, 5)); band < to; band++) {
        gains[band] *= notch;
      }
    }
    return gains;
  }

  /** Fades the bands above an edge, or those below it if the slope is negative. */
  private static void roll(float[] gains, double edge, double slope) {
    for (int band = 0; band < COUNT; band++) {
      gains[band] *= (float) Math.exp(-Math.max(0, slope * (band - edge)));
    }
  }

  /** Returns smooth gains whose logarithms fall by so much in all, and ripple by up to so much. */
  private float[] colour(double fall, double ripple) {
    double[] logs = new double[COUNT];
    for (int wave = 1; wave <= 5; wave++) {
      double size = ripple * random.nextDouble() / Math.sqrt(wave);
      double phase = random.nextDouble(2 * Math.PI);
      for (int band = 0; band < COUNT; band++) {
        logs[band] += size * Math.cos(phase + Math.PI * wave * band / COUNT);
      }
    }
    float[] gains = new float[COUNT];
    for (int band = 0; band < COUNT; band++) {
      gains[band] = (float) Math.exp(logs[band] + fall * (0.3 - (double) band / COUNT));
    }
    return gains;
  }

  static float[] mean(float[][] frames, int from, int count) {
    float[] mean = new float[COUNT];
    for (int t = 0; t < count; t++) {
      Rows.addScaled(mean, 1f / count, frames[(from + t) % frames.length]);
    }
    return mean;
  }

  private double power(float[] spectrum) {
    return Rows.meanProduct(shares, spectrum);
  }

  private double decibels(double low, double high) {
    return Math.pow(10, random.nextDouble(low, high) / 10);
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }
}
