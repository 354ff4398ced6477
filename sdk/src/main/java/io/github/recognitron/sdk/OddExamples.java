package io.github.recognitron.sdk;

import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/** Points out examples that look unlike their fellows, which are often mistakes. */
final class OddExamples {
  private static final int MOST_NAMED = 10;

  /** With fewer examples of a label, there is no telling which is the odd one. */
  private static final int FEWEST_FELLOWS = 3;

  /** An example is odd when another label leads by this much, for targets of 0 and 1. */
  private static final double CLEAR_LEAD = 0.3;

  /** Or when its misfit is so many times the median. */
  private static final double FAR = 3;

  private OddExamples() {}

  /** Returns a note on each odd example, judged by its held-out scores; the oddest come first. */
  static List<String> notes(TrainingSet<?> examples, Fit<?> fit) {
    double[] counts = examples.counts();
    double[] misfits = fit.heldOut().stream().mapToDouble(Scores::misfit).toArray();
    double far = far(misfits);
    IntToDoubleFunction margin =
        i -> fit.heldOut().get(i).margin(examples.category(fit.judged().get(i)));
    List<String> notes =
        IntStream.range(0, misfits.length)
            .filter(i -> counts[examples.category(fit.judged().get(i))] >= FEWEST_FELLOWS)
            .filter(
                i -> margin.applyAsDouble(i) < -CLEAR_LEAD || fit.heldOut().get(i).misfit() > far)
            .boxed()
            .sorted(Comparator.comparingDouble(margin::applyAsDouble))
            .map(i -> note(examples, fit.judged().get(i), fit.heldOut().get(i)))
            .toList();
    return notes.size() <= MOST_NAMED
        ? notes
        : Stream.concat(
                notes.stream().limit(MOST_NAMED),
                Stream.of((notes.size() - MOST_NAMED) + " more examples look unlike their fellows"))
            .toList();
  }

  /**
   * Where misfits are widely spread, it is Tukey's fence on their logarithms. Where most are 0,
   * nothing is far.
   */
  private static double far(double[] misfits) {
    double median = StatUtils.percentile(misfits, 50);
    double quartile = StatUtils.percentile(misfits, 75);
    return median > 0
        ? Math.max(FAR * median, quartile * Math.pow(quartile / median, 3))
        : Double.POSITIVE_INFINITY;
  }

  private static String note(TrainingSet<?> examples, int example, Scores scores) {
    int own = examples.category(example);
    return examples.name(example)
        + " looks unlike the other examples of '"
        + examples.labels().get(own)
        + "'"
        + (scores.margin(own) < -CLEAR_LEAD
            ? ", and more like '" + examples.labels().get(scores.leader()) + "'"
            : "");
  }
}
