package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;

/** One channel of sound with its sample rate. Full scale is ±1. Immutable. */
public final class Audio {
  /** The highest sample rate accepted, in hertz. */
  public static final int HIGHEST_RATE = 768_000;

  private final Samples samples;
  private final int length;
  private final int rate;

  @FunctionalInterface
  private interface Samples {
    float[] copy(int from, int to);
  }

  private Audio(Samples samples, int length, int rate) {
    Require.that(
        rate > 0 && rate <= HIGHEST_RATE,
        "the sample rate must be from 1 to %d Hz, not %d",
        HIGHEST_RATE,
        rate);
    this.samples = samples;
    this.length = length;
    this.rate = rate;
  }

  /** Copies finite samples, taken {@code rate} times a second. */
  public static Audio of(float[] samples, int rate) {
    Require.finite(samples, "sample");
    float[] own = samples.clone();
    return new Audio((from, to) -> Arrays.copyOfRange(own, from, to), own.length, rate);
  }

  /**
   * Reads signed 16-bit little-endian samples with no header, until there are {@code most} or the
   * stream ends. They are held in two bytes each. The stream is left open.
   */
  public static Audio read(InputStream in, int most, int rate) throws IOException {
    Shorts shorts = new Shorts(in, most);
    return new Audio(shorts::floats, shorts.length(), rate);
  }

  /** Returns the samples a second. */
  public int rate() {
    return rate;
  }

  /** Returns the number of samples. */
  public int length() {
    return length;
  }

  /** Returns the duration. */
  public double seconds() {
    return (double) length / rate;
  }

  /** Returns a copy of the samples. */
  public float[] samples() {
    return samples.copy(0, length);
  }

  /** Returns a copy of the samples from {@code from} up to, but not including, {@code to}. */
  public float[] samples(int from, int to) {
    Objects.checkFromToIndex(from, to, length);
    return samples.copy(from, to);
  }

  @Override
  public String toString() {
    return length + " samples at " + rate + " Hz";
  }
}
