package io.github.recognitron.recall.segments;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.ContextStage;
import io.github.recognitron.recall.RecallEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Labels a run of frames in three stages, whatever the frames are made of.
 *
 * <p>Each frame is recalled as the start, middle or end of some label. A {@link ContextStage}
 * recalls it again from what its neighbours were taken for, and adds its evidence. An {@link
 * OrderStage} then finds the best path, given how long labels last and how they follow each other.
 *
 * @param frameEngine recalls a frame's pattern as one of the {@link FrameStates}
 * @param contextEngine recalls it again from its context pattern
 */
public record Segmenter(
    RecallEngine<float[]> frameEngine,
    ContextStage context,
    RecallEngine<float[]> contextEngine,
    OrderStage order,
    SpanOdds odds) {
  /** What a state that the rough classifier shut out is taken to have. */
  public static final double LEAST_SIMILARITY = 1e-6;

  /** So many frames are recalled at a time, to bound the memory. */
  private static final int BLOCK = 1024;

  /** Checks that the stages fit each other. */
  public Segmenter {
    int states = FrameStates.PER_LABEL * order.labelCount();
    Require.that(
        frameEngine.categories().size() == states && contextEngine.categories().size() == states,
        "the stages disagree about the number of labels");
  }

  /** Returns the evidence for each state: the geometric mean of two stages' similarities. */
  public static double[] together(float[] first, float[] second) {
    double[] evidence = new double[first.length];
    Arrays.setAll(
        evidence, s -> Math.sqrt((first[s] + LEAST_SIMILARITY) * (second[s] + LEAST_SIMILARITY)));
    return evidence;
  }

  /**
   * Starts on a run of frames, with all the stages.
   *
   * @param lag the later frames that the order stage waits for before it settles a frame's label
   */
  public Run start(int lag, FrameLabels sink) {
    OrderStage.Pass pass = order.start(lag, sink);
    return new Run(true, pass::step, pass::finish);
  }

  /** Returns the spans of a whole run of frames, with or without each of the later stages. */
  public List<Span> spans(List<float[]> patterns, boolean inContext, boolean inOrder) {
    List<Span> spans = new ArrayList<>();
    Span.Joiner joiner = new Span.Joiner(spans::add);
    OrderStage.Pass pass = order.start(patterns.size(), joiner);
    Consumer<double[]> greedy =
        evidence -> {
          double[] shares = FrameStates.shares(evidence);
          int best = Vectors.argMax(shares);
          joiner.frame(best, shares[best]);
        };
    Run run = new Run(inContext, inOrder ? pass::step : greedy, pass::finish);
    run.accept(patterns);
    run.finish();
    joiner.finish();
    return spans;
  }

  /** One run of frames. How it is cut into chunks makes no difference. */
  public final class Run {
    private final boolean inContext;
    private final Consumer<double[]> evidence;
    private final Runnable end;

    /** The first stage's similarities, from a context's reach before the next frame to pass on. */
    private final List<float[]> held = new ArrayList<>();

    private int next;

    private Run(boolean inContext, Consumer<double[]> evidence, Runnable end) {
      this.inContext = inContext;
      this.evidence = evidence;
      this.end = end;
    }

    /** Takes the patterns of the next frames. */
    public void accept(List<float[]> patterns) {
      for (int from = 0; from < patterns.size(); from += BLOCK) {
        List<float[]> block = patterns.subList(from, Math.min(patterns.size(), from + BLOCK));
        held.addAll(similarities(frameEngine, block));
        passOn(held.size() - context.ahead());
      }
    }

    /** Ends the run, and labels the frames that were still waiting. */
    public void finish() {
      passOn(held.size());
      end.run();
    }

    private void passOn(int until) {
      if (until <= next) {
        return;
      }
      List<float[]> first = held.subList(next, until);
      List<float[]> second =
          inContext
              ? similarities(contextEngine, context.patterns(held).subList(next, until))
              : first;
      for (int t = 0; t < first.size(); t++) {
        evidence.accept(together(first.get(t), second.get(t)));
      }
      next = Math.min(until, context.reach());
      held.subList(0, until - next).clear();
    }
  }

  private static List<float[]> similarities(RecallEngine<float[]> engine, List<float[]> patterns) {
    return engine.recallAll(patterns).stream()
        .map(recall -> Vectors.narrow(recall.evidence().toArray()))
        .toList();
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    order.save(out.write(frameEngine).write(context).write(contextEngine));
    out.writeDouble(odds.bias()).writeDouble(odds.byShare()).writeDouble(odds.byLength());
  }

  /** Reads what {@link #save} wrote. */
  public static Segmenter read(PartReader in) {
    return new Segmenter(
        in.read(RecallEngine.class),
        in.read(ContextStage.class),
        in.read(RecallEngine.class),
        OrderStage.read(in),
        in.version() == 1
            ? SpanOdds.UNCALIBRATED
            : new SpanOdds(in.readDouble(), in.readDouble(), in.readDouble()));
  }
}
