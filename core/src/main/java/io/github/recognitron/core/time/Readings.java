package io.github.recognitron.core.time;

/** Takes the rows of a log as they come. */
@FunctionalInterface
public interface Readings {
  /**
   * Takes one row.
   *
   * @param seconds when it was read, from any origin
   * @param values one for each channel, or NaN for none. The caller may reuse the array.
   */
  void accept(double seconds, double[] values);
}
