package io.github.recognitron.grammars;

/**
 * How a chart joins alternatives. Every value is a cost, such as the negative logarithm of a
 * probability: costs add along a derivation, and +∞ means that there is none.
 */
enum Algebra {
  /** Keeps the cheapest derivation. */
  BEST,
  /** Sums the probabilities of all derivations. */
  TOTAL;

  static final double NEVER = Double.POSITIVE_INFINITY;

  double either(double first, double second) {
    double least = first < second ? first : second;
    if (this == BEST || first == NEVER || second == NEVER) {
      return least;
    }
    return least - Math.log1p(Math.exp(-Math.abs(first - second)));
  }

  /** Returns the order of work: cheapest first settles a best cost at once, and sums take turns. */
  double priority(double cost, long turn) {
    return this == BEST ? cost : (double) turn;
  }
}
