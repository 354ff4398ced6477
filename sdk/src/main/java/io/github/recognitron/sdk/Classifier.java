package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A recogniser that gives each input one label: an encoder from inputs to patterns, then the recall
 * engine over those patterns.
 *
 * @param <I> the type of input
 * @param <P> the type of pattern
 */
public abstract class Classifier<I, P> implements Recognizer<I, Recognition<P>> {
  private static final int LARGEST_BLOCK = 128;

  /** A small batch is cut into about so many blocks, so that every thread has work. */
  private static final int BLOCKS = 16;

  private final Assembly<P> assembly;

  /** Starts from what a {@link Pipeline} made of the encoded examples. */
  protected Classifier(Assembly<P> assembly) {
    this.assembly = assembly;
  }

  /**
   * Returns the pattern that stands for an input.
   *
   * @throws IllegalArgumentException if the input is not one that this recogniser can take
   */
  public abstract P encode(I input);

  /**
   * Returns this recogniser calling another share of real inputs unknown, without training again. A
   * higher share refuses more strangers too, and 0 refuses only what is empty.
   */
  public abstract Classifier<I, P> withRefusalRate(double share);

  /** Returns the share of real inputs that it may call unknown. */
  public final double refusalRate() {
    return assembly.pipeline().refusalRate();
  }

  /** Returns the engine, whose T, SM and BSC meet the axioms. */
  public final RecallEngine<P> engine() {
    return assembly.engine();
  }

  /** Returns what held-out examples said about the probabilities. */
  public final Calibration calibration() {
    return assembly.calibration();
  }

  @Override
  public final List<String> labels() {
    return engine().categories().labels();
  }

  @Override
  public List<String> notes() {
    return assembly.notes();
  }

  @Override
  public final Recognition<P> recognize(I input) {
    return new Recognition<>(engine().recall(encode(input)), this);
  }

  @Override
  public final List<Recognition<P>> recognizeAll(List<I> inputs, Job job) {
    return job.mapBlocks(
        Lists.<P>computed(
            inputs.size(), i -> Require.at("input " + (i + 1), () -> encode(inputs.get(i)))),
        Math.min(LARGEST_BLOCK, inputs.size() / BLOCKS + 1),
        block ->
            engine().recallAll(block).stream()
                .map(recall -> new Recognition<>(recall, this))
                .toList());
  }

  /** Recognises labelled examples on every processor, and reports how that went. */
  public final Evaluation evaluate(List<Example<I>> examples) {
    return evaluate(examples, Job.defaults());
  }

  /** Recognises labelled examples, and reports how that went. */
  public final Evaluation evaluate(List<Example<I>> examples, Job job) {
    TrainingSet<I> named = TrainingSet.of(examples);
    List<Recall<P>> recalls = engine().recallAll(named.map(this::encode, job).inputs(), job);
    return new Evaluation(
        labels(),
        IntStream.range(0, named.size())
            .mapToObj(
                i ->
                    Evaluation.Trial.of(
                        named.name(i),
                        examples.get(i).label(),
                        new Recognition<>(recalls.get(i), this)))
            .toList());
  }

  /** Returns the stored examples nearest to a model Tφ, nearest first, if any are stored. */
  protected List<Match> nearest(P model, int count) {
    return List.of();
  }

  /** Returns what the pipeline made. */
  protected final Assembly<P> assembly() {
    return assembly;
  }
}
