package io.github.recognitron.similarity.formulas;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.Window;

/** The likeness f(d). */
public record WindowedDistance<P>(Window window, Distance<P> distance)
    implements Likeness<P>, Part {
  @Override
  public double between(P first, P second) {
    return window.apply(distance.between(first, second));
  }

  @Override
  public double log(P first, P second) {
    return window.log(distance.between(first, second));
  }

  @Override
  public String partName() {
    return "windowed-distance";
  }

  @Override
  public void save(PartWriter out) {
    out.write(window).write(distance);
  }
}
