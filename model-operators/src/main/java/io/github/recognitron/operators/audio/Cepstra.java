package io.github.recognitron.operators.audio;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;

/** The first terms of the orthonormal cosine transform of a frame's log band powers. Immutable. */
public final class Cepstra {
  private final float[][] cosines;

  private Cepstra(float[][] cosines) {
    this.cosines = cosines;
  }

  /** Returns the transform from so many bands to so many cepstra, the first being the level. */
  public static Cepstra of(int bands, int count) {
    Require.that(count > 0 && count <= bands, "%d bands cannot give %d cepstra", bands, count);
    float[][] cosines = new float[bands][count];
    for (int band = 0; band < bands; band++) {
      for (int k = 0; k < count; k++) {
        cosines[band][k] =
            (float)
                (Math.sqrt((k == 0 ? 1.0 : 2.0) / bands)
                    * Math.cos(Math.PI * k * (band + 0.5) / bands));
      }
    }
    return new Cepstra(cosines);
  }

  /**
   * Returns the logarithms of a clip's band powers, over the greatest of them. Loudness then makes
   * no difference, and digital silence is finite.
   *
   * @param floor the share of the greatest power that is added to all
   */
  public static float[][] relativeLogs(float[][] powers, double floor) {
    float peak = Float.MIN_NORMAL;
    for (float[] frame : powers) {
      peak = Math.max(peak, Vectors.peak(frame));
    }
    float[][] logs = new float[powers.length][];
    for (int t = 0; t < powers.length; t++) {
      logs[t] = new float[powers[t].length];
      for (int band = 0; band < logs[t].length; band++) {
        logs[t][band] = (float) Math.log(powers[t][band] / peak + floor);
      }
    }
    return logs;
  }

  /** Returns the cepstra of each frame of log powers. */
  public float[][] apply(float[][] logs) {
    return Matrices.product(logs, cosines);
  }
}
