package io.github.recognitron.trees.compression;

import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Scores a text by how well each category's examples help to compress it. That needs no features,
 * and sees repeats of any length, but each input takes time in proportion to all the examples.
 */
public final class CompressionScorer implements Scorer<Document> {
  /** Holding one example out costs as much as recognising it, so about so many are. */
  private static final int HELD_OUT = 100;

  /** Unless its own examples fit worse, a label must explain a twentieth of a text. */
  private static final double FOREIGN = 0.95;

  /** With more examples or bytes than these, compression is too slow to be anybody's default. */
  private static final int MOST_EXAMPLES = 300;

  private static final int MOST_BYTES = 1 << 20;

  /** Fewer held-out examples than this cannot choose between scorers. */
  private static final int FEWEST_JUDGES = 10;

  /** A rival's mistakes are tried first, so many at most. */
  private static final int PROBES = 12;

  /** Compression must be right this many more times than its rival to be worth its time. */
  private static final int LEAD = 2;

  /** Makes the scorer, which has no settings. */
  public CompressionScorer() {}

  @Override
  public Fit<Document> fit(TrainingSet<Document> models, Job job) {
    return fit(TextPools.of(models, Integer.MAX_VALUE), models, sample(models), job);
  }

  /** Returns a scorer that takes a faster rival, unless compression validates better. */
  public Scorer<Document> challenging(Scorer<Document> rival) {
    return (models, job) -> {
      Fit<Document> theirs = rival.fit(models, job);
      if (models.size() > MOST_EXAMPLES
          || models.inputs().stream().mapToLong(Document::length).sum() > MOST_BYTES) {
        return theirs;
      }
      if (theirs.judged().size() < FEWEST_JUDGES) {
        return fit(models, job);
      }
      TextPools pools = TextPools.of(models, Integer.MAX_VALUE);
      if (!mendsMistakes(pools, models, theirs)) {
        return theirs;
      }
      List<Integer> compared = Lists.spread(theirs.judged().size(), HELD_OUT);
      List<Integer> judged = compared.stream().map(theirs.judged()::get).toList();
      Fit<Document> ours = fit(pools, models, judged, job);
      long lead =
          IntStream.range(0, judged.size()).filter(k -> isRight(ours, k, models)).count()
              - compared.stream().filter(k -> isRight(theirs, k, models)).count();
      return lead >= LEAD ? ours : theirs;
    };
  }

  /** Each probe weighs the truth against the wrong guess alone, which chance does half the time. */
  private static boolean mendsMistakes(
      TextPools pools, TrainingSet<Document> models, Fit<?> rival) {
    List<Integer> mistakes =
        Lists.spread(
            IntStream.range(0, rival.judged().size())
                .filter(k -> !isRight(rival, k, models))
                .boxed()
                .toList(),
            PROBES);
    int spare = Math.min(mistakes.size() - LEAD, mistakes.size() / 3);
    for (int m = 0; m < mistakes.size() && spare >= 0; m++) {
      int example = rival.judged().get(mistakes.get(m));
      int guess = rival.heldOut().get(mistakes.get(m)).leader();
      if (pools.heldOutDistance(models, example, guess)
          <= pools.heldOutDistance(models, example, models.category(example))) {
        spare--;
      }
    }
    return spare >= 0;
  }

  private static boolean isRight(Fit<?> fit, int position, TrainingSet<?> models) {
    return fit.heldOut().get(position).leader() == models.category(fit.judged().get(position));
  }

  private static Fit<Document> fit(
      TextPools pools, TrainingSet<Document> models, List<Integer> judged, Job job) {
    Job.Step step = job.begin("compressing", judged.size());
    List<Scores> heldOut =
        job.map(
            judged.size(),
            k -> {
              Scores scores = pools.heldOut(models, judged.get(k));
              step.advance(1);
              return scores;
            });
    return new Fit<>(pools, judged, heldOut, FOREIGN);
  }

  /** Picks evenly among each category that has several groups, in proportion but at least two. */
  private static List<Integer> sample(TrainingSet<Document> models) {
    return models.byCategory().stream()
        .filter(own -> own.stream().map(models::group).distinct().count() > 1)
        .flatMap(
            own ->
                Lists.spread(own, (int) Math.max(2, (long) HELD_OUT * own.size() / models.size()))
                    .stream())
        .toList();
  }
}
