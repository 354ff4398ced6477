package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.Shaping;

/** The shapings that have a closed form. */
public record StandardShaping(Kind kind, double a, double b) implements Shaping, Part {
  /** Which formula. */
  public enum Kind {
    POWER,
    SATURATING,
    LOGARITHMIC,
    SIGMOID,
    EXPONENTIAL,
    COSINE,
    RELATIVE_COSINE
  }

  /** Checks the constants. */
  public StandardShaping {
    Numbers.positive(a, "a shaping's constant");
    Numbers.positive(b, "a shaping's constant");
    Require.that(
        a < 4 || (kind != Kind.COSINE && kind != Kind.RELATIVE_COSINE),
        "a cosine shaping needs a below 4, not %s, or it returns to 0",
        a);
  }

  /** Each form avoids the cancellation that the printed one has near 0. */
  @Override
  public double apply(double u) {
    return switch (kind) {
      case POWER -> a * Math.pow(u, b);
      case SATURATING -> -Math.expm1(-a * u);
      case LOGARITHMIC -> a * Math.log1p(b * u);
      case SIGMOID -> Math.tanh(a * u / 2) / 2;
      case EXPONENTIAL -> Math.expm1(a * u);
      case COSINE, RELATIVE_COSINE -> 2 * Math.pow(Math.sin(a * Math.PI / 4 * Math.min(1, u)), 2);
    };
  }

  @Override
  public double log(double u) {
    return switch (kind) {
      case POWER -> Math.log(a) + b * Math.log(u);
      case EXPONENTIAL -> a * u + Math.log(-Math.expm1(-a * u));
      default -> Math.log(apply(u));
    };
  }

  @Override
  public boolean isRelative() {
    return kind == Kind.RELATIVE_COSINE;
  }

  @Override
  public String partName() {
    return "shaping";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(kind).writeDouble(a).writeDouble(b);
  }
}
