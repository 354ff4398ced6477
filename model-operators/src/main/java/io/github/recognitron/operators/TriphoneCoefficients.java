package io.github.recognitron.operators;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/**
 * The 27 coefficients of Suzuki's 3.30, as features of a triphone pattern of nine values with slot
 * weights ¼, ½ and ¼. Feature 9a + 3b + c takes shapes a, b and c in the three slots.
 */
public enum TriphoneCoefficients implements FeatureMap<float[]>, Part {
  /** The one instance. */
  FEATURES;

  private static final Basis UNWEIGHTED = Basis.slots(1, 1, 1);

  @Override
  public float[] features(float[] pattern) {
    new VectorSpace(9).check(pattern);
    float[] slot = UNWEIGHTED.coefficients(pattern);
    float[] features = new float[27];
    for (int l = 0; l < features.length; l++) {
      features[l] = slot[l / 9] / 4 + slot[3 + l / 3 % 3] / 2 + slot[6 + l % 3] / 4;
    }
    return features;
  }

  @Override
  public String partName() {
    return "triphone-coefficients";
  }

  @Override
  public void save(PartWriter out) {}
}
