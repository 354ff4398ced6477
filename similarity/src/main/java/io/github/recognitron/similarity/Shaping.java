package io.github.recognitron.similarity;

import io.github.recognitron.similarity.formulas.DeadZone;
import io.github.recognitron.similarity.formulas.Numbers;
import io.github.recognitron.similarity.formulas.StandardShaping;

/**
 * A function g<sub>j</sub> with g(0) = 0 that is never negative. It shapes a distance before that
 * is inverted (B.9, C.15), or the odds of a normalised inner product (9.3). Categories at whose
 * distances it is 0 share the whole similarity (B.24).
 */
@FunctionalInterface
public interface Shaping {
  /** Returns g(u). */
  double apply(double u);

  /** Returns log g(u). Override this where g can overflow. */
  default double log(double u) {
    return Math.log(apply(u));
  }

  /** Returns whether g takes each distance as a share of the largest over the categories (C.34). */
  default boolean isRelative() {
    return false;
  }

  /** Returns au (1#; B.30, B.33). */
  static Shaping linear(double a) {
    return power(a, 1);
  }

  /** Returns au<sup>p</sup> (2# for p = 2). A larger p gives the nearest category more. */
  static Shaping power(double a, double p) {
    return new StandardShaping(StandardShaping.Kind.POWER, a, p);
  }

  /** Returns 1 − exp(−au) (3#; B.31). */
  static Shaping saturating(double a) {
    return new StandardShaping(StandardShaping.Kind.SATURATING, a, 1);
  }

  /** Returns a log(1 + bu) (4# and 9.9 for b = 1; B.34 for b = a). */
  static Shaping logarithmic(double a, double b) {
    return new StandardShaping(StandardShaping.Kind.LOGARITHMIC, a, b);
  }

  /** Returns 1 / (1 + exp(−au)) − 1/2 (5#). */
  static Shaping sigmoid(double a) {
    return new StandardShaping(StandardShaping.Kind.SIGMOID, a, 1);
  }

  /** Returns exp(au) − 1 (9.8). */
  static Shaping exponential(double a) {
    return new StandardShaping(StandardShaping.Kind.EXPONENTIAL, a, 1);
  }

  /** Returns 1 − cos(auπ/2) for 0 &lt; a &lt; 4 (B.32). A distance above 1 counts as 1. */
  static Shaping cosine(double a) {
    return new StandardShaping(StandardShaping.Kind.COSINE, a, 1);
  }

  /** Returns {@link #cosine} of each distance as a share of the largest (6#, C.37). */
  static Shaping relativeCosine(double a) {
    return new StandardShaping(StandardShaping.Kind.RELATIVE_COSINE, a, 1);
  }

  /** Returns 0 up to b, then a straight line up to ac at c, then ac (7#). */
  static Shaping piecewise(double a, double b, double c) {
    Numbers.interval(b, c);
    return deadZone(b, c, linear(a * c / (c - b)));
  }

  /**
   * Returns 0 up to b, then h(u − b) up to c, then h(c − b) (C.51). Every pattern within b of a
   * category is an exact match, so no other category's prototype may be that near (C.40).
   */
  static Shaping deadZone(double b, double c, Shaping h) {
    return new DeadZone(b, c, h);
  }
}
