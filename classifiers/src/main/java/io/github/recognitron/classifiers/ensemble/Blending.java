package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Blends two scorers as far as validation says. Each one's scores are calibrated as logits, and the
 * second gets the share, in tenths, that gives the least held-out log loss, with a pull towards a
 * half. That may be none or all. The first judges the misfit in any case.
 *
 * <p>The second is not trained where too few examples are held out to weigh it, nor where it would
 * be costly and the first leaves it little to gain.
 *
 * @param <P> the type of pattern
 */
public record Blending<P>(Scorer<P> first, Scorer<P> second) implements Scorer<P> {
  private static final int FEWEST_JUDGED = 30;
  private static final int MOST_CATEGORIES = 200;
  private static final int STEPS = 10;

  /** The nats by which one scorer alone must beat an even blend, since few examples mislead. */
  private static final double PULL = 4;

  /** So many examples times categories make a second scorer costly. */
  private static final long COSTLY = 50_000;

  /** Little is left to gain below this share of the errors that guessing would make. */
  private static final double NEARLY_SOLVED = 0.04;

  @Override
  public Fit<P> fit(TrainingSet<P> models, Job job) {
    Fit<P> one = first.fit(models, job);
    if (!isWorthBlending(one, models)) {
      return one;
    }
    Fit<P> two = second.fit(models, job);
    int[] inSecond = new int[models.size()];
    Arrays.fill(inSecond, -1);
    IntStream.range(0, two.judged().size()).forEach(k -> inSecond[two.judged().get(k)] = k);
    List<Integer> common =
        IntStream.range(0, one.judged().size())
            .filter(k -> inSecond[one.judged().get(k)] >= 0)
            .boxed()
            .toList();
    if (common.size() < FEWEST_JUDGED) {
      return one;
    }
    List<Integer> judged = common.stream().map(one.judged()::get).toList();
    List<Scores> ones = common.stream().map(one.heldOut()::get).toList();
    List<Scores> twos = judged.stream().map(i -> two.heldOut().get(inSecond[i])).toList();
    int[] truth = judged.stream().mapToInt(models::category).toArray();
    double oneSharpness = Calibration.fit(ones, truth, 1).sharpness();
    double twoSharpness = Calibration.fit(twos, truth, 1).sharpness();
    Fit<P> best = one;
    double least = Double.POSITIVE_INFINITY;
    for (int step = 0; step <= STEPS; step++) {
      double share = (double) step / STEPS;
      WeightedSum<P> blend =
          new WeightedSum<>(
              one.discriminant(),
              two.discriminant(),
              (1 - share) * oneSharpness,
              share * twoSharpness);
      List<Scores> sums =
          IntStream.range(0, truth.length)
              .mapToObj(i -> blend.sum(ones.get(i), twos.get(i)))
              .toList();
      double loss =
          IntStream.range(0, truth.length)
              .mapToDouble(i -> LogLoss.of(sums.get(i), truth[i]))
              .sum();
      loss += PULL * (2 * share - 1) * (2 * share - 1);
      if (loss < least) {
        least = loss;
        best = step == 0 ? one : new Fit<>(blend, judged, sums, one.foreignMisfit());
      }
    }
    return best;
  }

  private static boolean isWorthBlending(Fit<?> fit, TrainingSet<?> models) {
    int judged = fit.judged().size();
    int categories = models.labels().size();
    if (judged < FEWEST_JUDGED || categories < 2 || categories > MOST_CATEGORIES) {
      return false;
    }
    long wrong =
        IntStream.range(0, judged)
            .filter(k -> fit.heldOut().get(k).leader() != models.category(fit.judged().get(k)))
            .count();
    double guessing = 1 - Arrays.stream(models.counts()).max().orElse(0) / models.size();
    return (long) models.size() * categories < COSTLY || wrong > NEARLY_SOLVED * guessing * judged;
  }

  /** Reads the discriminant of a fit. */
  public static Discriminant<Object> read(PartReader in) {
    return WeightedSum.read(in);
  }
}
