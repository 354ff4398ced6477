package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.similarity.WarpResemblance;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An engine made from the models of some takes.
 *
 * @param fit the takes' held-out scores
 * @param alarms the best score that each sound to ignore got while it was held out
 */
record WordTraining(Assembly<Sequence> assembly, Fit<Sequence> fit, List<Double> alarms) {
  /** From so many words on, a rough classifier picks the few that are worth scoring. */
  static final int LARGE_VOCABULARY = 100;

  /** The usual distance between different words, which stands in where the takes cannot say. */
  private static final double USUAL_DISTANCE = 1.15;

  /** The kernel's width, as a share of that distance. */
  private static final double WIDTH = 0.3;

  private static final double PENALTY = 0.1;
  private static final int MOST_COMPARED = 48;
  private static final int MOST_JUDGED = 600;

  /** A word whose resemblance to a label's takes is less than this is unknown. */
  private static final double LEAST_RESEMBLANCE = 0.082;

  /** The usual resemblance between takes of one word. */
  private static final double USUAL_RESEMBLANCE = 0.22;

  /** A label's score stops growing at about so many takes, as further ones lie farther off. */
  private static final double MOST_TAKES_FELT = 6;

  /**
   * Past a few takes a word, a stranger's score rises with them, so the limit approaches this share
   * of the held-out takes' median. A higher one would refuse most words of a new speaker.
   */
  private static final double SHARE_OF_USUAL = 0.5;

  private static final double FEW_TAKES = 3;
  private static final double MOST_REFUSED = 0.04;

  /** Trains on takes, and on other sounds that should score 0 for every word. */
  static WordTraining of(TrainingSet<Sequence> models, List<Sequence> others, Job job) {
    var resemblance = new WarpResemblance(WordEncoder.WARP, WIDTH * distanceBetweenWords(models));
    int words = models.labels().size();
    // This label sorts after every real one.
    String otherLabel = models.labels().get(words - 1) + "?";
    TrainingSet<Sequence> all =
        TrainingSet.of(
            Stream.concat(
                    IntStream.range(0, models.size()).mapToObj(models::example),
                    others.stream().map(sound -> Example.of(sound, otherLabel)))
                .toList());
    boolean large = words >= LARGE_VOCABULARY;
    Fit<Sequence> full =
        large
            ? nearest(all, resemblance, job)
            : LeastSquares.overKernel(all, resemblance, PENALTY, job);
    Fit<Sequence> whole = large ? full : WordShortcut.addedTo(full, all, resemblance, job);
    WordScores scores =
        new WordScores(
            whole.discriminant(),
            Arrays.stream(models.counts())
                .map(takes -> gain(models) / gain(takes, words))
                .toArray());
    Fit<Sequence> fit = ofTakes(whole, scores, models.size());
    List<Double> alarms =
        IntStream.range(0, whole.judged().size())
            .filter(i -> whole.judged().get(i) >= models.size())
            .mapToObj(i -> Math.exp(-scores.ofWords(whole.heldOut().get(i)).misfit()))
            .toList();
    // Strangers are in doubt, so it is the full scores that they must be told by.
    double limit = limit(models, ofTakes(full, scores, models.size()));
    Assembly<Sequence> assembly =
        Assembly.of(WordEncoder.SPACE, WordEncoder.OPERATOR, models, fit, limit);
    if (large) {
      RecallEngine<Sequence> engine = assembly.engine();
      assembly =
          assembly.withEngine(
              RecallEngine.of(
                      engine.space(),
                      engine.operator(),
                      engine.similarity(),
                      WordSketches.fit(models, fit, job))
                  .withMisfitLimit(engine.misfitLimit()));
    }
    return new WordTraining(assembly, fit, alarms);
  }

  /** Leaves out the sounds to ignore, which come after the takes. */
  private static Fit<Sequence> ofTakes(Fit<Sequence> whole, WordScores scores, int takes) {
    int[] kept =
        IntStream.range(0, whole.judged().size())
            .filter(i -> whole.judged().get(i) < takes)
            .toArray();
    return new Fit<>(
        scores,
        Arrays.stream(kept).mapToObj(whole.judged()::get).toList(),
        Arrays.stream(kept).mapToObj(i -> scores.ofWords(whole.heldOut().get(i))).toList());
  }

  private static Fit<Sequence> nearest(
      TrainingSet<Sequence> models, WarpResemblance resemblance, Job job) {
    NearestTakes nearest = new NearestTakes(resemblance, models.inputs(), models.categories());
    List<Integer> judged = Lists.spread(models.size(), MOST_JUDGED);
    return new Fit<>(nearest, judged, job.map(judged.size(), i -> nearest.heldOut(judged.get(i))));
  }

  private static double distanceBetweenWords(TrainingSet<Sequence> models) {
    List<Integer> sample = Lists.spread(models.size(), MOST_COMPARED);
    FeatureMap<Sequence> distances =
        WordEncoder.WARP.toEach(sample.stream().map(models::input).toList());
    double sum = 0;
    int pairs = 0;
    for (int take : sample) {
      float[] apart = distances.features(models.input(take));
      for (int i = 0; i < apart.length; i++) {
        if (models.category(sample.get(i)) != models.category(take)) {
          sum += apart[i];
          pairs++;
        }
      }
    }
    // With few words, how far apart they happen to be says little about words not taught.
    double trust = 1 - 1.0 / models.labels().size();
    return trust * sum / Math.max(1, pairs) + (1 - trust) * USUAL_DISTANCE;
  }

  /** Returns a label's score over its resemblance, where so many takes are all equally alike. */
  static double gain(double takes) {
    return takes / (1 + PENALTY + (takes - 1) * USUAL_RESEMBLANCE);
  }

  static double gain(TrainingSet<Sequence> models) {
    int words = models.labels().size();
    return gain((double) models.size() / words, words);
  }

  private static double gain(double count, int words) {
    double takes = Math.min(MOST_TAKES_FELT, count);
    // The nearest of several takes is nearer than the usual one, but they do not add up.
    return gain(words >= LARGE_VOCABULARY ? Math.sqrt(takes) : takes);
  }

  private static double limit(TrainingSet<Sequence> models, Fit<Sequence> fit) {
    double[] counts = models.counts();
    double[] scores =
        IntStream.range(0, fit.judged().size())
            .filter(i -> counts[models.category(fit.judged().get(i))] > 2)
            .mapToDouble(i -> fit.heldOut().get(i).get(fit.heldOut().get(i).leader()))
            .sorted()
            .toArray();
    int refused = (int) (MOST_REFUSED * scores.length);
    double least = LEAST_RESEMBLANCE * gain(models);
    if (scores.length == 0) {
      return WordScores.misfit(least);
    }
    double manyTakes = 1 - FEW_TAKES * counts.length / models.size();
    double raised = SHARE_OF_USUAL * manyTakes * scores[scores.length / 2];
    return WordScores.misfit(
        Math.max(
            refused == 0 ? least : Math.min(least, scores[refused]),
            Math.min(raised, scores[refused])));
  }
}
