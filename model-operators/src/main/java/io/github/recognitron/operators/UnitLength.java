package io.github.recognitron.operators;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/** Tφ = φ / ‖φ‖, after which squared distances are twice the cosine distance. */
public enum UnitLength implements ModelOperator<float[]>, Part {
  /** The one instance. */
  OPERATOR;

  /** A length this near to 1 is left alone, which makes TTφ = Tφ to the last bit. */
  private static final double ROUNDING = 1e-6;

  @Override
  public float[] apply(float[] pattern) {
    double squares = 0;
    for (float value : pattern) {
      squares += (double) value * value;
    }
    if (squares == 0 || Math.abs(squares - 1) < ROUNDING) {
      return pattern;
    }
    double factor = 1 / Math.sqrt(squares);
    float[] model = new float[pattern.length];
    for (int i = 0; i < model.length; i++) {
      model[i] = (float) (pattern[i] * factor);
    }
    return model;
  }

  @Override
  public String partName() {
    return "unit-length";
  }

  @Override
  public void save(PartWriter out) {}
}
