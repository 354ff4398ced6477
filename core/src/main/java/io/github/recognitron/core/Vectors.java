package io.github.recognitron.core;

/** Small operations on arrays. None changes its arguments. */
public final class Vectors {
  private Vectors() {}

  /** Returns the largest absolute value, or 0 if there is none. */
  public static float peak(float[] values) {
    // Non-negative floats order like their bits, and an integer maximum is several times faster.
    int peak = 0;
    for (float value : values) {
      peak = Math.max(peak, Float.floatToRawIntBits(value) & Integer.MAX_VALUE);
    }
    return Float.intBitsToFloat(peak);
  }

  /** Returns the index of the first largest value. */
  public static int argMax(double[] values) {
    int best = 0;
    for (int i = 1; i < values.length; i++) {
      if (values[i] > values[best]) {
        best = i;
      }
    }
    return best;
  }

  /** Returns whether the lengths are equal, and no coordinates differ by more than a tolerance. */
  public static boolean agree(float[] first, float[] second, float tolerance) {
    if (first.length != second.length) {
      return false;
    }

    for (int i = 0; i < first.length; i++) {
      if (!(Math.abs(first[i] - second[i]) <= tolerance)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the values in double precision. */
  public static double[] widen(float[] values) {
    double[] wide = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      wide[i] = values[i];
    }
    return wide;
  }

  /** Returns the values in single precision. */
  public static float[] narrow(double[] values) {
    float[] narrow = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      narrow[i] = (float) values[i];
    }
    return narrow;
  }
}
