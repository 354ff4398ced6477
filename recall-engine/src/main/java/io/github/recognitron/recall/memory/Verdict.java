package io.github.recognitron.recall.memory;

/**
 * The trust in each value of an input, given a blend: the chance that it is the pattern's own, and
 * not junk spread evenly over its channel's range. Junk comes in two ways. A <i>patch</i> is where
 * the values around fit worse than junk would. Elsewhere <i>speckle</i> strikes single values, at a
 * rate that is found from the input.
 *
 * @param cost the mean negative log-likelihood of the values, which is lower for a better fit
 */
record Verdict(@SuppressWarnings("ArrayRecordComponent") float[] trust, double cost) {
  /** The density at 0 of Student's law of 3 degrees, which a pattern's own residuals follow. */
  private static final double STUDENT = 2 / (Math.PI * Math.sqrt(3));

  // The law's variance is the examples' own nearby, plus a share of its mean and of the range.
  private static final int NEARBY = 1;
  private static final float FLOOR = 0.05f;
  private static final float GRAIN = 0.005f;

  /** Being smooth makes a value at most so many times likelier: what hides a pattern may be too. */
  private static final float SMOOTHEST = 4;

  private static final float RAREST_SPECKLE = 0.01f;
  private static final float USUAL_SPECKLE = 0.2f;

  /** A patch is judged by the values within so many places. */
  private static final int PATCH = 2;

  /** No value speaks for its surroundings by more than this, in logarithms. */
  private static final float LOUDEST = 2;

  // The log odds of lying outside a patch, for each unit of the mean fit around and of its own.
  private static final float AROUND = 6;
  private static final float OWN = 0.5f;

  // The benefit of the doubt that is added to that mean, and more for each unit of speckle.
  private static final float BENEFIT = 0.6f;
  private static final float SPECKLED = 1;

  /** A value that is at least this likely to be the pattern's own is kept exactly. */
  private static final float KEPT = 0.5f;

  private static final int ROUNDS = 3;

  /**
   * Judges each value by how many times likelier it is as the pattern's own than as junk.
   *
   * @param ceiling 0 for each value that cannot be trusted however well it fits, and else 1
   */
  static Verdict of(Sheet input, float[] odds, float[] ceiling) {
    float[] outside = new float[odds.length];
    float[] fits = new float[odds.length];
    float speckle = USUAL_SPECKLE;
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < odds.length; i++) {
        // A barred value neither spreads distrust nor stops it.
        fits[i] =
            ceiling[i] == 0
                ? LOUDEST / 4
                : Math.min(LOUDEST, (float) Math.log(likelihood(odds[i], speckle)));
      }
      float[] around = input.around(fits, PATCH);
      float benefit = BENEFIT + SPECKLED * speckle;
      double junk = 0;
      double all = Double.MIN_NORMAL;
      for (int i = 0; i < odds.length; i++) {
        outside[i] =
            ceiling[i] / (1 + (float) Math.exp(-AROUND * (around[i] + benefit) - OWN * fits[i]));
        junk += outside[i] * speckle / likelihood(odds[i], speckle);
        all += outside[i];
      }
      speckle = (float) Math.max(RAREST_SPECKLE, Math.min(0.5, junk / all));
    }
    double cost = 0;
    float[] trust = new float[odds.length];
    for (int i = 0; i < odds.length; i++) {
      cost -= ceiling[i] * Math.log(likelihood(odds[i], USUAL_SPECKLE)) / odds.length;
      float chance = outside[i] * (1 - speckle / likelihood(odds[i], speckle));
      trust[i] = chance >= KEPT ? 1 : Math.max(0, chance);
    }
    return new Verdict(trust, cost);
  }

  private static float likelihood(float odds, float speckle) {
    return (1 - speckle) * odds + speckle;
  }

  /**
   * Returns how many times likelier each value is as the pattern's own than as junk, by its
   * residual and by its roughness.
   *
   * @param variances how much the blended examples differ at each value
   * @param weights the trust that the blend was made under
   */
  static float[] odds(
      Sheet input, float[] residuals, float[] variances, float[] weights, Memory memory) {
    float[] spreads = input.around(variances, NEARBY);
    float floor = FLOOR * Level.mean(variances, weights);
    float[] roughness = Texture.roughness(input);
    float[] odds = new float[residuals.length];
    for (int i = 0; i < odds.length; i++) {
      double range = memory.bounds().range(i);
      double variance = spreads[i] + floor + GRAIN * GRAIN * range * range;
      double tail = 1 + (double) residuals[i] * residuals[i] / (3 * variance);
      odds[i] =
          range > 0
              ? (float) (range * STUDENT / Math.sqrt(variance) / (tail * tail))
                  * Math.min(SMOOTHEST, memory.texture().odds(roughness[i], (float) range))
              : 1 / GRAIN;
    }
    return odds;
  }
}
