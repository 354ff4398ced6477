package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Condensing;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.classifiers.Outsiders;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.operators.speech.WordEncoder;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.similarity.WarpResemblance;
import java.util.ArrayList;
import java.util.List;

/** Least squares over exp(−DTW), in which pieces of ordinary speech must score 0 for every word. */
record WordScorer(WordEncoder encoder) implements Scorer<Sequence> {
  static final TimeWarp WARP = TimeWarp.of(FrameDistance.SQUARED);

  /**
   * How speech is scored.
   *
   * @param width the kernel's; unrelated frames of unit length are about 2 apart
   * @param outsiders the pieces of ordinary speech, which say less about one voice
   * @param strangerScore what untaught words then begin to score, against many takes
   */
  private record Setting(double width, int outsiders, double strangerScore) {}

  private static final Setting ONE_VOICE = new Setting(1.4, 200, 0.355);
  private static final Setting ANY_VOICE = new Setting(0.9, 400, 0.255);

  private static final double SOUND_WIDTH = 0.4;
  private static final double PENALTY = 0.1;

  private static final int MOST_KEPT = 600;

  /** Training grows as the square of the pieces' frames in all, and long pieces differ little. */
  private static final int MOST_OUTSIDER_FRAMES = 16_000;

  /** A sound that is so far from every take has little in common with any. */
  private static final double FOREIGN_SOUND = 0.8;

  /** Against so few takes, a stranger scores half of what it would against many. */
  private static final double HALF_TAKES = 0.6;

  /** With so many takes a word, a stranger's misfit lies at least so far above their median. */
  private static final int FEWEST_TELLING = 3;

  private static final double LEAST_ROOM = 0.3;

  @Override
  public Fit<Sequence> fit(TrainingSet<Sequence> models, Job job) {
    return new Condensing<>(this::fitAll, MOST_KEPT).fit(models, job);
  }

  private Fit<Sequence> fitAll(TrainingSet<Sequence> models, Job job) {
    if (!encoder.speech()) {
      var resemblance = new WarpResemblance(WARP, SOUND_WIDTH);
      return tempered(
          LeastSquares.overKernel(models, resemblance, PENALTY, job), FOREIGN_SOUND / SOUND_WIDTH);
    }
    var resemblance = new WarpResemblance(WARP, setting().width());

    Scorer<Sequence> leastSquares =
        (all, own) -> LeastSquares.overKernel(all, resemblance, PENALTY, own);
    Fit<Sequence> fit = Outsiders.fit(models, ordinarySpeech(models.inputs()), leastSquares, job);
    return tempered(fit, strangersMisfit(fit, models));
  }

  private Setting setting() {
    return encoder.timbreShare() > WordEncoding.EVEN_SHARE ? ONE_VOICE : ANY_VOICE;
  }

  private double strangersMisfit(Fit<Sequence> fit, TrainingSet<Sequence> models) {
    double takes = (double) models.size() / models.labels().size();
    double expected = -Math.log(setting().strangerScore() * takes / (takes + HALF_TAKES));
    double[] own = fit.heldOut().stream().mapToDouble(Scores::misfit).sorted().toArray();
    // Takes that all score low, as those of a very common word do, must still be recognised.
    return takes < FEWEST_TELLING || own.length == 0
        ? expected
        : Math.max(expected, own[own.length / 2] + LEAST_ROOM);
  }

  /**
   * Moves the held-out misfits, which set the limit of "unknown", halfway up to a stranger's, as
   * takes of one sitting are more alike than later ones will be. A spoken take that fits worse than
   * a stranger counts as no worse, or one badly said take would let every other word in.
   */
  private Fit<Sequence> tempered(Fit<Sequence> fit, double foreign) {
    List<Scores> heldOut = new ArrayList<>();
    for (Scores scores : fit.heldOut()) {
      double misfit = Math.max(scores.misfit(), (scores.misfit() + foreign) / 2);
      heldOut.add(scores.withMisfit(encoder.speech() ? Math.min(misfit, foreign) : misfit));
    }
    return fit.withHeldOut(heldOut).withForeignMisfit(foreign);
  }

  /** Returns pieces as long as the takes. */
  List<Sequence> ordinarySpeech(List<Sequence> takes) {
    int frames = WordEncoder.ordinaryFrames();
    double meanLength = takes.stream().mapToInt(Sequence::length).average().orElse(0);
    int pieces = (int) Math.min(setting().outsiders(), MOST_OUTSIDER_FRAMES / meanLength);
    return Lists.computed(
        pieces,
        i -> {
          int length = takes.get(i * takes.size() / pieces).length();
          int from = i * (frames - length) / pieces;
          return encoder.ordinarySpeech(from, from + length);
        });
  }
}
