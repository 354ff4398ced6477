package io.github.recognitron.recall.segments;

import io.github.recognitron.core.internal.Require;
import java.util.List;
import org.apache.commons.math3.analysis.MultivariateFunction;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.PowellOptimizer;

/**
 * Calibrates the probability of a span: the chance that one of its frames truly has its label. Its
 * log odds are linear in those of the span's share of the evidence, and in the logarithm of its
 * length (Platt's scaling, with one more term).
 */
public record SpanOdds(double bias, double byShare, double byLength) {
  /** Leaves the share as it is. */
  public static final SpanOdds UNCALIBRATED = new SpanOdds(0, 1, 0);

  private static final double SUREST = 1 - 1e-6;

  /** Holds the weights near no calibration where there are only a few spans to learn from. */
  private static final double PRIOR = 0.5;

  /** Checks that the weights are finite. */
  public SpanOdds {
    Require.that(Double.isFinite(bias + byShare + byLength), "the calibration is not finite");
  }

  /**
   * Learns from spans that were found in held-out frames.
   *
   * @param right for each span, the share of its frames that truly have its label
   */
  public static SpanOdds fit(List<Span> spans, double[] right) {
    // As by Laplace's rule, n spans that were all right do not make the next one certain.
    double doubt = 1.0 / (spans.size() + 2);
    MultivariateFunction loss =
        weights -> {
          SpanOdds odds = new SpanOdds(weights[0], weights[1], weights[2]);
          double sum =
              PRIOR
                  * (Math.pow(odds.bias / 2, 2)
                      + Math.pow(odds.byShare - 1, 2)
                      + Math.pow(odds.byLength, 2));
          for (int i = 0; i < right.length; i++) {
            double logit = odds.logit(spans.get(i));
            double target = doubt + (1 - 2 * doubt) * right[i];
            sum += Math.max(0, logit) + Math.log1p(Math.exp(-Math.abs(logit))) - target * logit;
          }
          return sum;
        };
    double[] best =
        new PowellOptimizer(1e-8, 1e-8)
            .optimize(
                MaxEval.unlimited(),
                new ObjectiveFunction(loss),
                GoalType.MINIMIZE,
                new InitialGuess(new double[] {0, 1, 0}))
            .getPoint();
    return new SpanOdds(best[0], best[1], best[2]);
  }

  private double logit(Span span) {
    double share = Math.max(1 - SUREST, Math.min(SUREST, span.share()));
    return bias
        + byShare * Math.log(share / (1 - share))
        + byLength * Math.log((double) (span.to() - span.from()));
  }

  /** Returns the probability of a span's label. */
  public double probability(Span span) {
    return 1 / (1 + Math.exp(-logit(span)));
  }
}
