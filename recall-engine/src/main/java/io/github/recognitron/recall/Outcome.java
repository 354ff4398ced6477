package io.github.recognitron.recall;

/** How recall ended. */
public enum Outcome {
  /** On one category. */
  RECOGNIZED,
  /** On several categories. */
  AMBIGUOUS,
  /** On none: the pattern fits nothing that was learned. */
  UNKNOWN
}
