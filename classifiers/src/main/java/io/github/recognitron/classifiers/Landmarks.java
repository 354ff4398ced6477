package io.github.recognitron.classifiers;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Kernel least squares for more examples than can be solved exactly.
 *
 * <p>Where categories are clean, the examples near their borders are all that matter. So the set of
 * landmarks starts at random and grows by the examples that it fits worst. Where they overlap, that
 * only collects noise and never fits the rest; then random landmarks are fitted to every example
 * (Nyström's method). Held-back examples decide between the two.
 */
final class Landmarks<P> {
  private static final int FIRST = 1152;
  private static final int ADDED = 768;
  private static final int MOST = 6144;
  private static final int RANDOM = 1536;
  private static final int MOST_HELD_BACK = 4000;

  /** An example whose own score leads by less than this is not yet fitted. */
  private static final float MARGIN = 0.4f;

  /** With more held-back errors than this, the categories may overlap. */
  private static final double CLEAN = 0.05;

  /** The penalty that merely keeps the landmarks' own matrix well conditioned. */
  private static final double JITTER = 1e-3;

  private final List<P> patterns;
  private final Targets targets;
  private final Resemblance<P> resemblance;
  private final Job job;

  /** The examples that serve as landmarks, with their weights. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Choice(int[] landmarks, Solution solution) {}

  Landmarks(List<P> patterns, Targets targets, Resemblance<P> resemblance, Job job) {
    this.patterns = patterns;
    this.targets = targets;
    this.resemblance = resemblance;
    this.job = job;
  }

  Choice solve(double penalty) {
    int[] order = targets.shuffled(job.seed());
    Targets.Split split = targets.split(Math.min(MOST_HELD_BACK, order.length / 8), job.seed());
    int[] kept = split.kept();
    int[] heldBack =
        Arrays.copyOf(split.heldBack(), Math.min(MOST_HELD_BACK, split.heldBack().length));
    Cholesky factor = new Cholesky(penalty, job);
    int[] landmarks = {};
    int[] unfitted =
        Arrays.copyOf(kept, Math.min(kept.length, Math.max(FIRST, targets.categoryCount())));
    int[] adding = unfitted;
    float[][] weights = {};
    Job.Step step = job.begin("choosing landmarks", MOST);
    while (unfitted.length > landmarks.length / 50
        && landmarks.length < Math.max(MOST, adding.length)) {
      int wanted = landmarks.length + adding.length;
      landmarks = grow(factor, landmarks, adding);
      // The factor stops growing when the penalty is too small for single precision.
      if (landmarks.length < wanted || unfitted.length > 3 * MOST) {
        return fitAll(order, penalty);
      }
      weights = factor.solve(targets.rows(landmarks));
      unfitted = unfitted(kept, landmarks, weights);
      adding = Arrays.copyOf(unfitted, Math.min(ADDED, unfitted.length));
      step.advance(ADDED);
    }
    Solution judged =
        Solution.of(weights, penalty, heldBack, scores(heldBack, landmarks, weights), targets);
    if (landmarks.length >= MOST || errors(judged) > CLEAN) {
      Choice smooth = fitAll(order, penalty);
      if (errors(smooth.solution()) <= errors(judged)) {
        return smooth;
      }
    }
    // Having been judged, the held-back examples may teach too.
    int[] last = unfitted(split.heldBack(), landmarks, weights);
    landmarks = grow(factor, landmarks, Arrays.copyOf(last, Math.min(ADDED, last.length)));
    return new Choice(landmarks, judged.withWeights(factor.solve(targets.rows(landmarks))));
  }

  private int[] grow(Cholesky factor, int[] landmarks, int[] more) {
    int[] all = IntStream.concat(Arrays.stream(landmarks), Arrays.stream(more)).toArray();
    return factor.grow(Grams.rows(pick(more), resemblance.to(pick(all)), job))
        ? all
        : Arrays.copyOf(all, factor.size());
  }

  /** Returns those of the examples that are not yet fitted, the worst first. */
  private int[] unfitted(int[] examples, int[] landmarks, float[][] weights) {
    BitSet taken = new BitSet();
    Arrays.stream(landmarks).forEach(taken::set);
    int[] others = Arrays.stream(examples).filter(example -> !taken.get(example)).toArray();
    float[][] scores = scores(others, landmarks, weights);
    double[] margins = new double[others.length];
    Arrays.setAll(margins, i -> margin(scores[i], others[i]));
    return IntStream.range(0, others.length)
        .filter(i -> margins[i] < MARGIN)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> margins[i]))
        .mapToInt(i -> others[i])
        .toArray();
  }

  private double margin(float[] scores, int example) {
    return Scores.of(Vectors.widen(scores)).margin(targets.category(example));
  }

  private double errors(Solution solution) {
    return IntStream.range(0, solution.judged().length)
        .map(i -> margin(solution.heldOut()[i], solution.judged()[i]) > 0 ? 0 : 1)
        .average()
        .orElse(0);
  }

  private Choice fitAll(int[] order, double penalty) {
    int[] landmarks =
        Arrays.copyOf(order, Math.min(order.length, Math.max(RANDOM, targets.categoryCount())));
    Cholesky whitener = Cholesky.atLeast(Grams.of(pick(landmarks), resemblance, job), JITTER, job);
    FeatureMap<P> features = resemblance.to(pick(landmarks));
    Solution solution =
        NormalEquations.solve(
            examples -> whitener.whiten(Grams.rows(pick(examples), features, job)),
            targets,
            10 * penalty,
            job);
    float[][] weights = whitener.unwhiten(Matrices.transpose(solution.weights()));
    return new Choice(landmarks, solution.withWeights(Matrices.transpose(weights)));
  }

  private float[][] scores(int[] examples, int[] landmarks, float[][] weights) {
    return Grams.rows(
        pick(examples),
        resemblance.to(pick(landmarks)),
        block -> Matrices.product(block, weights),
        job);
  }

  private List<P> pick(int[] examples) {
    return Arrays.stream(examples).mapToObj(patterns::get).toList();
  }
}
