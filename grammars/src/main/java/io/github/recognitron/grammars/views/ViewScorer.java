package io.github.recognitron.grammars.views;

import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.grammars.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores strings by a kernel method, in the {@link StringView}s that validate best. Its
 * discriminant is a {@link StringScorer}.
 *
 * @param learner the kernel method, such as {@code LeastSquares::overKernel}
 */
public record ViewScorer(KernelLearner learner) implements Scorer<Symbols> {
  /** So many different strings are kept to judge fit by. */
  private static final int MOST_STORED = 5000;

  /** Foreign strings have a misfit near 1. */
  private static final double FOREIGN = 0.9;

  /** With only one string to go by, another must share half of it. */
  private static final double FOREIGN_TO_ONE = 0.5;

  /** Edits are counted only if that takes at most so many steps for all pairs of examples. */
  private static final double MOST_EDIT_STEPS = 1e10;

  /** Learns from the resemblances between patterns of any type. */
  public interface KernelLearner {
    /** Returns scores whose targets are 0 and 1, under a penalty of about 0.01 to 1. */
    <P> Fit<P> fit(TrainingSet<P> examples, Resemblance<P> resemblance, double penalty, Job job);
  }

  @Override
  public Fit<Symbols> fit(TrainingSet<Symbols> models, Job job) {
    List<Integer> shuffled = new ArrayList<>(IntStream.range(0, models.size()).boxed().toList());
    Collections.shuffle(shuffled, new Random(job.seed()));
    ViewSearch.Settings settings =
        new ViewSearch(learner, models, shuffled, job).run(affordableViews(models));
    Fit<Symbols> fit = learner.fit(models, settings.resemblance(), settings.penalty(), job);

    Set<Symbols> seen = new HashSet<>();
    List<Integer> stored =
        shuffled.stream()
            .filter(i -> models.input(i).size() > 0 && seen.add(models.input(i)))
            .limit(MOST_STORED)
            .toList();
    int[] groups = stored.stream().mapToInt(models::group).toArray();
    StringScorer scorer =
        new StringScorer(
            fit.discriminant(),
            settings.resemblance(),
            stored.stream().map(models::example).toList());
    return fit.withDiscriminant(scorer)
        .withForeignMisfit(stored.size() > 1 ? FOREIGN : FOREIGN_TO_ONE)
        .withHeldOut(
            job.map(
                fit.judged().size(),
                k -> {
                  int example = fit.judged().get(k);
                  return fit.heldOut()
                      .get(k)
                      .withMisfit(
                          scorer.misfit(
                              models.input(example),
                              other -> groups[other] == models.group(example)));
                }));
  }

  private static List<StringView> affordableViews(TrainingSet<Symbols> examples) {
    double length = examples.inputs().stream().mapToInt(Symbols::size).average().orElse(0);
    double pairs = Math.pow(Math.min(examples.size(), MOST_STORED), 2);
    boolean countsEdits = pairs * length * Math.ceil(length / Long.SIZE) <= MOST_EDIT_STEPS;
    return Stream.of(StringView.values())
        .filter(v -> countsEdits || v != StringView.EDITS)
        .toList();
  }
}
