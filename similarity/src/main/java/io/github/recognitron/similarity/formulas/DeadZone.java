package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.Shaping;

/** The shaping C.51. */
public record DeadZone(double from, double to, Shaping rise) implements Shaping, Part {
  /** Checks the constants. */
  public DeadZone {
    Numbers.interval(from, to);
    Require.that(!rise.isRelative(), "a dead zone cannot hold a relative shaping");
  }

  @Override
  public double apply(double u) {
    return Math.exp(log(u));
  }

  @Override
  public double log(double u) {
    return u <= from ? Double.NEGATIVE_INFINITY : rise.log(Math.min(u, to) - from);
  }

  @Override
  public String partName() {
    return "dead-zone";
  }

  @Override
  public void save(PartWriter out) {
    out.writeDouble(from).writeDouble(to).write(rise);
  }
}
