package io.github.recognitron.similarity;

/** How a score rises from 0 to 1 between two {@link Thresholds} (8.13-8.16). */
public enum Ramp {
  /** u. */
  LINEAR,
  /** u². */
  SQUARE,
  /** 1 − cos(uπ/2). */
  COSINE,
  /** u − u log u. */
  ENTROPIC;

  /** Returns g(u), which is 0 up to u = 0 and 1 from u = 1. */
  public double apply(double u) {
    if (u <= 0 || u >= 1) {
      return u <= 0 ? 0 : 1;
    }
    return switch (this) {
      case LINEAR -> u;
      case SQUARE -> u * u;
      case COSINE -> 1 - Math.cos(Math.PI / 2 * u);
      case ENTROPIC -> u - u * Math.log(u);
    };
  }
}
