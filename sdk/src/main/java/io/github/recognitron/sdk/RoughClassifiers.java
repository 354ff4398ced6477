package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.QuadraticNet;
import io.github.recognitron.classifiers.nets.LenientCut;
import io.github.recognitron.classifiers.nets.NetScorer;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scorer;

/**
 * BSCs that are trained apart from the SM, for {@link ClassifierTrainer#withRoughClassifier}. Each
 * shuts out the truth for about 1 in 500 held-out examples at most, and with fewer than 20 shuts
 * out nothing.
 */
public final class RoughClassifiers {
  private RoughClassifiers() {}

  /** Returns the BSC of a two-layer net (Suzuki, 11.6). */
  public static RoughClassifier.Trainer<float[]> twoLayerNet() {
    return of(new NetScorer());
  }

  /** Returns the BSC of a quadratic net (10.8), for up to 512 coordinates. */
  public static RoughClassifier.Trainer<float[]> quadraticNet() {
    return of(QuadraticNet::validated);
  }

  /** Returns the BSC of any scorer, such as a net {@linkplain Scorers#through over features}. */
  public static <P> RoughClassifier.Trainer<P> of(Scorer<P> scorer) {
    return new LenientCut<>(scorer);
  }
}
