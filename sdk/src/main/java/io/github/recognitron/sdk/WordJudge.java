package io.github.recognitron.sdk;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.sdk.EventFinder.Confirmation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Confirms a spotter's candidates with the word recogniser, trained again on its takes as they
 * would sound over the stream's noise, and on the background sounds as things to ignore.
 */
final class WordJudge {
  /**
   * What a word of three takes must score. A stream has more chances than a clip to match by
   * accident.
   */
  private static final double LEAST_SCORE = 0.22;

  /** Background sounds lower every score, and those of false alarms most. */
  private static final double LEAST_SCORE_OVER_BACKGROUND = 0.18;

  /** Where takes are very alike, as machine-made sounds are, an occurrence should be too. */
  private static final double SHARE_OF_USUAL = 0.45;

  private static final int MOST_REVERSED = 120;
  private static final double LEAST_DECOY_DISTANCE = 0.6;

  /** Takes and candidates are raised to so many times the noise, which hides its flutter. */
  private static final float MASKING = 1.2f;

  /** A recogniser serves while its floor is within so many nats of the one wanted, on average. */
  private static final double TOLERANCE = 0.5;

  private static final int MOST_CONDITIONS = 8;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Condition(float[] floor, RecallEngine<Sequence> engine) {}

  private final WordEncoder encoder;
  private final Background background;
  private final TrainingSet<Sequence> takes;
  private final Deque<Condition> conditions = new ArrayDeque<>();

  WordJudge(WordRecognizer model, List<Example<Sequence>> takes) {
    this.encoder = model.encoder();
    this.background = model.background();
    this.takes = TrainingSet.of(takes);
  }

  /**
   * Returns what the recogniser makes of a candidate.
   *
   * @param word its frames, as {@link Endpoints#cleaned} gives them
   * @param noise the noise that was taken out, on the same scale
   */
  Optional<Confirmation> confirm(Sequence word, float[] noise) {
    float[] floor = new float[noise.length];
    for (int band = 0; band < floor.length; band++) {
      floor[band] = MASKING * noise[band];
    }
    Condition condition = condition(floor);
    Recall<Sequence> recall = condition.engine().recall(encoder.encode(word, condition.floor()));
    return recall.label().map(label -> new Confirmation(label, Math.exp(-recall.misfit())));
  }

  private Condition condition(float[] floor) {
    for (Condition condition : conditions) {
      if (mismatch(condition.floor(), floor, WordEncoder.FLOOR) < TOLERANCE) {
        return condition;
      }
    }
    if (conditions.size() == MOST_CONDITIONS) {
      conditions.removeLast();
    }
    conditions.addFirst(new Condition(floor, train(floor)));
    return conditions.getFirst();
  }

  private RecallEngine<Sequence> train(float[] floor) {
    Job job = Job.defaults().withThreads(1);
    UnaryOperator<Sequence> model = word -> encoder.model(word, floor);
    TrainingSet<Sequence> models = takes.map(model, job);
    List<Sequence> others = new ArrayList<>(background.sounds().stream().map(model).toList());
    if (takes.size() <= MOST_REVERSED) {
      others.addAll(decoys(model, models.inputs()));
    }
    WordTraining trained = WordTraining.of(models, others, job);
    return trained.assembly().engine().withMisfitLimit(WordScores.misfit(threshold(trained)));
  }

  private List<Sequence> decoys(UnaryOperator<Sequence> model, List<Sequence> models) {
    FeatureMap<Sequence> toTakes = WordEncoder.WARP.toEach(models);
    // A steady tone sounds the same backwards, and "top" becomes "pot".
    return takes.inputs().stream()
        .map(take -> model.apply(reversed(take)))
        .filter(
            decoy ->
                Arrays.stream(Vectors.widen(toTakes.features(decoy)))
                    .allMatch(d -> d > LEAST_DECOY_DISTANCE))
        .toList();
  }

  private double threshold(WordTraining trained) {
    double least = background.sounds().isEmpty() ? LEAST_SCORE : LEAST_SCORE_OVER_BACKGROUND;
    double usual =
        trained.fit().heldOut().stream()
            .mapToDouble(scores -> Math.exp(-scores.misfit()))
            .average()
            .orElse(0);
    return Math.max(
        Math.max(least * WordTraining.gain(takes) / WordTraining.gain(3), SHARE_OF_USUAL * usual),
        background.threshold(trained.alarms()));
  }

  /** Returns a take played backwards: the same voice and sounds, and not the word. */
  private static Sequence reversed(Sequence take) {
    return Sequence.ofFrames(
        IntStream.range(0, take.length())
            .mapToObj(t -> take.frame(take.length() - 1 - t))
            .toArray(float[][]::new));
  }

  /** Returns the root mean square of the log ratio of two floors, each raised by {@code least}. */
  static double mismatch(float[] first, float[] second, float least) {
    double squares = 0;
    for (int band = 0; band < first.length; band++) {
      squares += Math.pow(Math.log((first[band] + least) / (second[band] + least)), 2);
    }
    return Math.sqrt(squares / first.length);
  }

  void reset() {
    conditions.clear();
  }
}
