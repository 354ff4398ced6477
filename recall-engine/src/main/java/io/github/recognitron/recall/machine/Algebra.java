package io.github.recognitron.recall.machine;

/** How a {@link ParallelMachine} chooses among excitations, and how it passes one on (⊗). */
public enum Algebra {
  /** The greatest sum. On logarithms this is {@link #MAX_PRODUCT}, safe from underflow. */
  MAX_SUM,
  /** The greatest product. */
  MAX_PRODUCT,
  /** The greatest of the weakest links: a fuzzy automaton. */
  MAX_MIN,
  /** The least sum: a penalty automaton. */
  MIN_SUM,
  /** The least product. */
  MIN_PRODUCT,
  /** The least of the strongest links. */
  MIN_MAX;

  /** Returns whether greater excitations are the better ones. */
  boolean maximizes() {
    return this == MAX_SUM || this == MAX_PRODUCT || this == MAX_MIN;
  }

  /** Returns a ⊗ b. */
  double combine(double a, double b) {
    if (this == MAX_SUM || this == MIN_SUM) {
      return a + b;
    }
    if (this == MAX_MIN || this == MIN_MAX) {
      return this == MAX_MIN ? Math.min(a, b) : Math.max(a, b);
    }
    return a * b;
  }

  /** Returns the value that ⊗ leaves others unchanged by. */
  double unit() {
    return switch (this) {
      case MAX_SUM, MIN_SUM -> 0;
      case MAX_PRODUCT, MIN_PRODUCT -> 1;
      case MAX_MIN -> Double.POSITIVE_INFINITY;
      case MIN_MAX -> Double.NEGATIVE_INFINITY;
    };
  }

  /** Returns the excitation of an element that nothing has reached. */
  double none() {
    if (this == MAX_PRODUCT) {
      return 0;
    }
    return maximizes() ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
  }
}
