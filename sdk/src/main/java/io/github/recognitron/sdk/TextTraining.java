package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.DiscreteSpace;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.trees.compression.Document;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Trains a {@link TextRecognizer}, which is only to keep the texts and to calibrate. */
final class TextTraining {
  /** Holding one example out costs as much as recognising it, so about so many are. */
  private static final int HELD_OUT = 100;

  /** Rarer than so few can show, so that the limit lies some way beyond the worst of them. */
  private static final double REFUSALS = 0.005;

  /** Unless its own examples fit worse, a label must explain a twentieth of a text. */
  private static final double USUAL_LIMIT = 0.95;

  private TextTraining() {}

  static TextRecognizer train(List<Example<String>> examples, Job job) {
    TrainingSet<Document> all = TrainingSet.of(examples).map(TextTraining::encode, job);
    TextPools pools =
        new TextPools(
            all.inputs(),
            IntStream.range(0, all.size()).mapToObj(all::name).toList(),
            all.categories());
    List<Integer> chosen = sample(all);
    TrainingSet<Document> sample = all.subset(chosen);
    double[] counts = sample.counts();
    int[] fair =
        IntStream.range(0, sample.size()).filter(i -> counts[sample.category(i)] > 1).toArray();
    Scores[] heldOut = new Scores[sample.size()];
    // The only example of a label cannot be held out, and its scores are not used.
    Arrays.fill(heldOut, Scores.of(new double[counts.length]));
    Job.Step step = job.begin("calibrating", fair.length);
    job.forEach(
        fair.length,
        k -> {
          heldOut[fair[k]] = pools.heldOut(chosen.get(fair[k]));
          step.advance(1);
        });
    double[] misfits =
        Arrays.stream(fair).mapToDouble(i -> heldOut[i].misfit()).filter(m -> m > 0).toArray();
    return new TextRecognizer(
        Assembly.of(
            new DiscreteSpace<>(Document.ofText("")),
            new IdentityOperator<>(),
            sample,
            pools,
            List.of(heldOut),
            limit(misfits)),
        pools);
  }

  private static Document encode(String text) {
    Document document = Document.ofText(text);
    Require.that(document.length() > 0, "the text is empty");
    return document;
  }

  /**
   * Picks evenly among each label's different texts, in proportion to their numbers but at least
   * two. A text that has several labels is always picked, so that the conflict is found.
   */
  private static List<Integer> sample(TrainingSet<Document> all) {
    var texts = Copies.groups(all, UnaryOperator.identity());
    Set<Integer> chosen = new TreeSet<>();
    texts.stream()
        .filter(byLabel -> byLabel.size() > 1)
        .forEach(byLabel -> byLabel.values().forEach(copies -> chosen.add(copies.get(0))));
    List<Integer> different = Copies.atMost(1, all);
    for (List<Integer> own : all.subset(different).byCategory()) {
      int quota = (int) Math.max(2, (long) HELD_OUT * own.size() / texts.size());
      Lists.spread(own, quota).forEach(k -> chosen.add(different.get(k)));
    }
    return List.copyOf(chosen);
  }

  /** Noise has a misfit near 1, so a limit that is extrapolated from few examples is capped. */
  private static double limit(double[] misfits) {
    if (misfits.length == 0) {
      return USUAL_LIMIT;
    }
    double worst = Arrays.stream(misfits).max().orElseThrow();
    return Math.min(Calibration.misfitLimit(misfits, REFUSALS), Math.max(USUAL_LIMIT, worst));
  }
}
