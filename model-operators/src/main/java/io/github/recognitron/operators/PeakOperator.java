package io.github.recognitron.operators;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/**
 * Tφ = φ / sup |φ|: the basis operator of the standard basis, and the simplest that meets axiom 1.
 * Its features are the model itself.
 */
public enum PeakOperator implements ModelOperator<float[]>, FeatureMap<float[]>, Part {
  /** The one instance. */
  OPERATOR;

  @Override
  public float[] apply(float[] pattern) {
    float peak = Vectors.peak(pattern);
    if (peak == 0 || peak == 1) {
      return pattern;
    }
    float[] model = new float[pattern.length];
    for (int i = 0; i < model.length; i++) {
      model[i] = pattern[i] / peak;
    }
    return model;
  }

  @Override
  public float[] features(float[] pattern) {
    return apply(pattern);
  }

  @Override
  public String partName() {
    return "peak-operator";
  }

  @Override
  public void save(PartWriter out) {}
}
