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
  void accept(double seconds, double... values);

  /** Returns what gives each row to this, and then to another. */
  default Readings andThen(Readings next) {
    return (seconds, values) -> {
      accept(seconds, values);
      next.accept(seconds, values);
    };
  }
}
