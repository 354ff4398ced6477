package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.Scores;

/** The loss by which trees are stopped and blends are weighed. */
final class LogLoss {
  private LogLoss() {}

  /** Returns −ln of the true category's share of the softmax of the scores. */
  static double of(Scores scores, int truth) {
    double top = scores.get(scores.leader());
    double total = 0;
    for (int j = 0; j < scores.size(); j++) {
      total += Math.exp(scores.get(j) - top);
    }
    return Math.log(total) + top - scores.get(truth);
  }
}
