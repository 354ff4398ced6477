package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/** The likeness f(d). */
record WindowedDistance<P>(Window window, Distance<P> distance) implements Likeness<P>, Part {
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
