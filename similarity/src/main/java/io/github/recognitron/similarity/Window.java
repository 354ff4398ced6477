package io.github.recognitron.similarity;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.formulas.Numbers;
import java.util.OptionalDouble;

/** A Parzen window f, which falls from f(0) = 1 as a distance x grows (6.19-6.24). Immutable. */
public final class Window implements Part {
  private enum Kind {
    GAUSSIAN,
    CAUCHY,
    LINEAR,
    COSINE,
    SIGMOID,
    CUT_SIGMOID
  }

  private final Kind kind;
  private final double width;
  private final double from;
  private final double to;

  private Window(Kind kind, double width, double from, double to) {
    Numbers.interval(from, to);
    this.kind = kind;
    this.width = Numbers.positive(width, "the window's width");
    this.from = from;
    this.to = to;
  }

  /** Returns exp(−x² / 2σ²) (6.19). */
  public static Window gaussian(double sigma) {
    return new Window(Kind.GAUSSIAN, sigma, 0, 1);
  }

  /** Returns a² / (a² + x²) (6.20). */
  public static Window cauchy(double a) {
    return new Window(Kind.CAUCHY, a, 0, 1);
  }

  /** Returns 1 up to a, then a straight line down to 0 at b (6.21). */
  public static Window linear(double a, double b) {
    return new Window(Kind.LINEAR, 1, a, b);
  }

  /** Returns 1 up to a, then a quarter of a cosine down to 0 at b (6.22). */
  public static Window cosine(double a, double b) {
    return new Window(Kind.COSINE, 1, a, b);
  }

  /**
   * Returns 1 / (1 + exp(x / a)) + 1/2 (6.23). It never falls below 1/2, so the priors all but
   * decide a mean estimate.
   */
  public static Window sigmoid(double a) {
    return new Window(Kind.SIGMOID, a, 0, 1);
  }

  /** Returns {@link #sigmoid} up to b, then a straight line down to 0 at c (6.24). */
  public static Window cutSigmoid(double a, double b, double c) {
    return new Window(Kind.CUT_SIGMOID, a, b, c);
  }

  /** Returns f(x). */
  public double apply(double x) {
    double left = Math.max(0, Math.min(1, (to - x) / (to - from)));
    return switch (kind) {
      case GAUSSIAN -> Math.exp(log(x));
      case CAUCHY -> 1 / (1 + (x / width) * (x / width));
      case LINEAR -> left;
      case COSINE -> Math.sin(Math.PI / 2 * left);
      case SIGMOID -> sigmoidAt(x);
      case CUT_SIGMOID -> sigmoidAt(Math.min(x, from)) * left;
    };
  }

  private double sigmoidAt(double x) {
    return 1 / (1 + Math.exp(x / width)) + 0.5;
  }

  /** Returns log f(x), which for a Gaussian does not underflow. */
  public double log(double x) {
    return kind == Kind.GAUSSIAN ? -(x / width) * (x / width) / 2 : Math.log(apply(x));
  }

  /** Returns σ, if this is a Gaussian. */
  public OptionalDouble sigma() {
    return kind == Kind.GAUSSIAN ? OptionalDouble.of(width) : OptionalDouble.empty();
  }

  @Override
  public String partName() {
    return "window";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(kind).writeDouble(width).writeDouble(from).writeDouble(to);
  }

  static Window read(PartReader in) {
    return new Window(in.readEnum(Kind.class), in.readDouble(), in.readDouble(), in.readDouble());
  }
}
