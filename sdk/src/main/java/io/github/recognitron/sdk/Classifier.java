package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.RecallEngine;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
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
   * Returns the encoder, if it knows what an input lacks and can give an input back {@link
   * #restored}.
   */
  protected Optional<ReversibleEncoder<I, P>> reversibleEncoder() {
    return Optional.empty();
  }

  /**
   * Returns this recogniser calling another share of real inputs unknown, without training again. A
   * higher share refuses more strangers too, and 0 refuses only what is empty or too damaged to
   * restore.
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
    return recognize(input, new BitSet());
  }

  /**
   * Recognises an input of which some parts are known to be wrong, so recall fills them in.
   *
   * @param missing those of its pattern's {@linkplain DivisibleSpace#values values}
   */
  public final Recognition<P> recognize(I input, BitSet missing) {
    Require.that(
        missing.isEmpty() || engine().memory().isPresent(),
        "this model keeps no examples to fill in missing values from");
    Encoded<P> encoded = encoded(input);
    BitSet all = (BitSet) missing.clone();
    all.or(encoded.missing());
    return new Recognition<>(engine().recall(encoded.pattern(), all), this);
  }

  @Override
  public final List<Recognition<P>> recognizeAll(List<I> inputs, Job job) {
    return recognizeAll(inputs, i -> "input " + (i + 1), job);
  }

  private List<Recognition<P>> recognizeAll(List<I> inputs, IntFunction<String> name, Job job) {
    return job.mapBlocks(
        Lists.<Encoded<P>>computed(
            inputs.size(), i -> Require.at(name.apply(i), () -> encoded(inputs.get(i)))),
        Math.min(LARGEST_BLOCK, inputs.size() / BLOCKS + 1),
        lazy -> {
          List<Encoded<P>> block = List.copyOf(lazy);
          return engine()
              .recallTogether(
                  block.stream().map(Encoded::pattern).toList(),
                  block.stream().map(Encoded::missing).toList())
              .stream()
              .map(recall -> new Recognition<>(recall, this))
              .toList();
        });
  }

  private record Encoded<P>(P pattern, BitSet missing) {}

  private Encoded<P> encoded(I input) {
    return new Encoded<>(
        encode(input),
        reversibleEncoder().map(encoder -> encoder.missing(input)).orElseGet(BitSet::new));
  }

  /** Returns whether this recogniser can give an input back {@link #restored}. */
  public final boolean canRestore() {
    return engine().memory().isPresent() && reversibleEncoder().isPresent();
  }

  /**
   * Returns the input as recall restored it, in its own units. What was trusted is exactly as
   * given.
   *
   * @param result what this recogniser made of that input
   * @throws IllegalStateException unless it {@link #canRestore}
   */
  public final I restored(I input, Recognition<P> result) {
    if (!canRestore()) {
      throw new IllegalStateException("this model cannot give its inputs back restored");
    }
    return reversibleEncoder()
        .orElseThrow()
        .decode(input, result.recall().restored(), result.recall().replaced());
  }

  /** Recognises labelled examples on every processor, and reports how that went. */
  public final Evaluation evaluate(List<Example<I>> examples) {
    return evaluate(examples, Job.defaults());
  }

  /** Recognises labelled examples, and reports how that went. */
  public final Evaluation evaluate(List<Example<I>> examples, Job job) {
    TrainingSet<I> named = TrainingSet.of(examples);
    List<Recognition<P>> results = recognizeAll(named.inputs(), named::name, job);
    return new Evaluation(
        labels(),
        IntStream.range(0, named.size())
            .mapToObj(
                i -> Evaluation.Trial.of(named.name(i), examples.get(i).label(), results.get(i)))
            .toList());
  }

  /** Returns the stored examples nearest to a model Tφ, nearest first, if any are stored. */
  protected List<Match> nearest(P model, int count) {
    return List.of();
  }

  /** Returns lines of English on what in a model Tφ led to a category, if the kind can say. */
  protected List<String> reasons(P model, int category) {
    return List.of();
  }

  /** Returns what the pipeline made. */
  protected final Assembly<P> assembly() {
    return assembly;
  }
}
