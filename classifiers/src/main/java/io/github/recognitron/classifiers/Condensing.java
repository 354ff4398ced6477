package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Bounds the cost of a scorer that compares a pattern with every example. Half of the examples that
 * it keeps are an even sample of each category, and the rest are those that a scorer of that sample
 * is least sure of. Only the even sample gives held-out scores, as the rest are not typical.
 *
 * @param most the examples to keep, unless that is too few for six of each category
 * @param <P> the type of pattern
 */
public record Condensing<P>(Scorer<P> scorer, int most) implements Scorer<P> {
  private static final int FEWEST_SAMPLED = 3;

  public Condensing {
    Require.that(most > 0, "it cannot keep %d examples", most);
  }

  @Override
  public Fit<P> fit(TrainingSet<P> models, Job job) {
    int categories = models.labels().size();
    int each = Math.max(FEWEST_SAMPLED, most / 2 / categories);
    if (models.size() <= Math.max(most, 2 * each * categories)) {
      return scorer.fit(models, job);
    }
    List<Integer> kept = new ArrayList<>();
    models.byCategory().forEach(own -> kept.addAll(Lists.spread(own, each)));
    Set<Integer> sampled = Set.copyOf(kept);
    Fit<P> first = scorer.fit(models.subset(kept), job);
    CategorySet all = CategorySet.all(categories);
    List<Scores> scores =
        job.map(models.size(), i -> first.discriminant().score(models.input(i), all));
    IntStream.range(0, models.size())
        .filter(i -> !sampled.contains(i))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> sureness(scores.get(i), models.category(i))))
        .limit((long) each * categories)
        .forEach(kept::add);
    return scorer.fit(models.subset(kept), job).within(kept).judgedOnly(sampled::contains);
  }

  private static double sureness(Scores scores, int truth) {
    return scores.size() == 1 ? scores.get(0) : scores.margin(truth);
  }
}
