package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.recall.machine.StreamRecognizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Learns a {@link Keyword} from takes whose frames have unit length. It averages them, finds the
 * stretches of other speech that come nearest, and learns weights that tell the two apart. The
 * threshold is set from the fits that both get while they are held out.
 *
 * @param aligner pairs the frames of two sequences
 * @param ordinary speech of many people, which may hold the word now and then
 * @param background sound that does not hold the word; it may have no frames
 */
public record KeywordTrainer(
    BiFunction<Sequence, Sequence, List<FramePair>> aligner,
    Sequence ordinary,
    Sequence background,
    AlarmGoal goal) {
  private static final int FOLDS = 5;
  private static final int MOST_LOOKALIKES = 300;
  private static final int MOST_RIVALS = 60;

  /** A take so many times longer than the median holds something else too. */
  private static final double OVERLONG = 1.5;

  /**
   * Learns one word.
   *
   * @param takes for each take, its frames, followed by any variants of the same length
   * @param rivals takes of the other words
   */
  public Keyword train(List<List<Sequence>> takes, List<Sequence> rivals) {
    int median = Template.medianLength(takes.stream().map(take -> take.get(0)).toList());
    List<List<Sequence>> usual =
        takes.stream().filter(take -> take.get(0).length() <= OVERLONG * median).toList();
    Template template = Template.of(usual.stream().map(take -> take.get(0)).toList(), aligner);
    List<List<float[]>> own = new ArrayList<>();
    for (List<Sequence> take : usual) {
      List<FramePair> path = aligner.apply(template.frames(), take.get(0));
      List<float[]> warped =
          new ArrayList<>(take.stream().map(variant -> template.warped(variant, path)).toList());
      // The take itself counts half as much as all its variants, however many they are.
      warped.addAll(Collections.nCopies(Math.max(0, (take.size() - 1) / 2 - 1), warped.get(0)));
      own.add(warped);
    }
    List<Lookalike> lookalikes =
        new ArrayList<>(Lookalike.in(ordinary, template.frames(), MOST_LOOKALIKES));
    int ordinaryCount = lookalikes.size();
    lookalikes.addAll(Lookalike.in(background, template.frames(), MOST_LOOKALIKES / 2));
    List<float[]> others = new ArrayList<>();
    lookalikes.forEach(lookalike -> others.add(template.warped(lookalike.frames())));
    Lists.spread(rivals, MOST_RIVALS).forEach(rival -> others.add(template.warped(rival)));

    int channels = template.frames().channels();
    double[] ofTakes = new double[own.size() > 1 ? own.size() : 0];
    double[] ofOthers = new double[lookalikes.size()];
    for (int fold = 0; fold < FOLDS; fold++) {
      List<List<float[]>> taught = own.size() > 1 ? without(fold, own) : own;
      StreamRecognizer matcher =
          Keyword.matcher(
              List.of(Separation.weights(Lists.joined(taught), without(fold, others), channels)));
      for (int i = fold; i < ofTakes.length; i += FOLDS) {
        ofTakes[i] = Lookalike.bestFit(matcher, usual.get(i).get(0));
      }
      for (int i = fold; i < ofOthers.length; i += FOLDS) {
        ofOthers[i] = Lookalike.bestFit(matcher, lookalikes.get(i).surroundings());
      }
    }
    double threshold =
        goal.threshold(
            ofTakes,
            Arrays.copyOf(ofOthers, ordinaryCount),
            Arrays.copyOfRange(ofOthers, ordinaryCount, ofOthers.length));
    return new Keyword(
        Separation.weights(Lists.joined(own), others, channels),
        threshold,
        Arrays.stream(ofTakes).map(fit -> fit < threshold ? 1 : 0).average().orElse(0));
  }

  private static <T> List<T> without(int fold, List<T> items) {
    return IntStream.range(0, items.size())
        .filter(i -> i % FOLDS != fold)
        .mapToObj(items::get)
        .toList();
  }
}
