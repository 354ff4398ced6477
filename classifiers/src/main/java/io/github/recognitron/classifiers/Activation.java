package io.github.recognitron.classifiers;

/** What a hidden unit does with its input u: Suzuki's four functions (§11.3.3), or a rectifier. */
public enum Activation {
  /** max(u, 0). Not in the paper; it trains several times faster. */
  RECTIFIER,
  /** 1 / (1 + e<sup>−u</sup>) (11.46). */
  SIGMOID,
  /** 2 / (1 + e<sup>−u</sup>) − 1 (11.53). */
  BIPOLAR_SIGMOID,
  /** (u + 1) / 2, kept within [0, 1] (11.54). */
  RAMP,
  /** u, kept within [−1, 1] (11.57). */
  BIPOLAR_RAMP;

  /** Returns f(u). The paper's width a<sub>n</sub> is absorbed by the unit's weights. */
  public float of(float input) {
    return switch (this) {
      case RECTIFIER -> Math.max(input, 0);
      case SIGMOID -> (float) (1 / (1 + Math.exp(-input)));
      case BIPOLAR_SIGMOID -> (float) Math.tanh(input / 2);
      case RAMP -> Math.max(0, Math.min(1, (input + 1) / 2));
      case BIPOLAR_RAMP -> Math.max(-1, Math.min(1, input));
    };
  }

  /** Returns f′(u), given the output f(u). */
  float slopeAt(float output) {
    return switch (this) {
      case RECTIFIER -> output > 0 ? 1 : 0;
      case SIGMOID -> output * (1 - output);
      case BIPOLAR_SIGMOID -> (1 - output * output) / 2;
      case RAMP -> output > 0 && output < 1 ? 0.5f : 0;
      case BIPOLAR_RAMP -> output > -1 && output < 1 ? 1 : 0;
    };
  }

  /** Replaces each input by its output. */
  public void apply(float[] units) {
    if (this == RECTIFIER) {
      // Without a branch, so that it is vectorised.
      for (int i = 0; i < units.length; i++) {
        units[i] = (units[i] + Math.abs(units[i])) * 0.5f;
      }
    } else {
      for (int i = 0; i < units.length; i++) {
        units[i] = of(units[i]);
      }
    }
  }

  /** Multiplies each error by the slope at its unit's output. */
  public void scaleBySlope(float[] outputs, float[] errors) {
    if (this == RECTIFIER) {
      for (int i = 0; i < errors.length; i++) {
        errors[i] *= outputs[i] / (outputs[i] + Float.MIN_NORMAL);
      }
    } else {
      for (int i = 0; i < errors.length; i++) {
        errors[i] *= slopeAt(outputs[i]);
      }
    }
  }
}
