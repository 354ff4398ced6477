package io.github.recognitron.core;

import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Objects;

/** One channel of sound with its sample rate. Full scale is ±1. Immutable. */
public final class Audio {
  /** The highest sample rate accepted, in hertz. */
  public static final int HIGHEST_RATE = 768_000;

  private final float[] samples;
  private final int rate;

  private Audio(float[] samples, int rate) {
    this.samples = samples;
    this.rate = rate;
  }

  /** Copies finite samples, taken {@code rate} times a second. */
  public static Audio of(float[] samples, int rate) {
    Require.that(
        rate > 0 && rate <= HIGHEST_RATE,
        "the sample rate must be from 1 to %d Hz, not %d",
        HIGHEST_RATE,
        rate);
    Require.finite(samples, "sample");
    return new Audio(samples.clone(), rate);
  }

  /** Returns the samples a second. */
  public int rate() {
    return rate;
  }

  /** Returns the number of samples. */
  public int length() {
    return samples.length;
  }

  /** Returns the duration. */
  public double seconds() {
    return (double) samples.length / rate;
  }

  /** Returns a copy of the samples. */
  public float[] samples() {
    return samples.clone();
  }

  /** Returns a copy of the samples from {@code from} up to, but not including, {@code to}. */
  public float[] samples(int from, int to) {
    Objects.checkFromToIndex(from, to, samples.length);
    return Arrays.copyOfRange(samples, from, to);
  }

  @Override
  public String toString() {
    return samples.length + " samples at " + rate + " Hz";
  }
}
