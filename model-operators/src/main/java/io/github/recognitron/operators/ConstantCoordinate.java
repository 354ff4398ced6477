package io.github.recognitron.operators;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;

/**
 * The operator that loses nothing. Axiom 1 makes T discard scale, which is wrong for measurements
 * and colours. So a pattern carries a last coordinate of 1, and T divides by it: T(x, c) = (x / c,
 * 1), or 0 if c = 0. The features are x / c.
 */
public enum ConstantCoordinate implements ModelOperator<float[]>, FeatureMap<float[]>, Part {
  /** The one instance. */
  OPERATOR;

  /** Returns the values followed by 1. */
  public static float[] append(float... values) {
    float[] pattern = Arrays.copyOf(values, values.length + 1);
    pattern[values.length] = 1;
    return pattern;
  }

  @Override
  public float[] apply(float[] pattern) {
    return pattern[pattern.length - 1] == 1 ? pattern : divided(pattern, pattern.length);
  }

  @Override
  public float[] features(float[] pattern) {
    return divided(pattern, pattern.length - 1);
  }

  private static float[] divided(float[] pattern, int count) {
    float constant = pattern[pattern.length - 1];
    if (constant == 1) {
      return Arrays.copyOf(pattern, count);
    }
    float[] values = new float[count];
    if (constant != 0) {
      for (int i = 0; i < count; i++) {
        values[i] = pattern[i] / constant;
      }
    }
    return values;
  }

  @Override
  public String partName() {
    return "constant-coordinate";
  }

  @Override
  public void save(PartWriter out) {}
}
