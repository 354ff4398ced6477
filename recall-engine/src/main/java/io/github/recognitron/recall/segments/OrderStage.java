package io.github.recognitron.recall.segments;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.recall.machine.Algebra;
import io.github.recognitron.recall.machine.ParallelMachine;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is known apart from the frames: how long each state lasts, and which label follows which. It
 * finds the best path through the frames by Isomichi's Max-Product machine, on logarithms.
 */
public final class OrderStage {
  /** Durations are counted frame by frame up to this, and fall off geometrically beyond. */
  private static final int LONGEST = 6;

  /** Each state's durations are drawn towards those of all states as if by so many cases. */
  private static final double PRIOR_CASES = 5;

  /**
   * How much each part counts for on a path, beside the durations.
   *
   * @param evidence the factor on the logarithm of a frame's evidence
   * @param floor added to the evidence for each state, so that no one frame rules a label out
   * @param order the factor on the logarithm of the chance that one label follows another
   * @param bonus offsets the cost of entering a label, which would otherwise swallow short ones
   */
  public record Weights(double evidence, double floor, double order, double bonus) {
    /** The weights for phones at 100 frames a second. */
    public static final Weights SPEECH = new Weights(1.4, 0, 1.2, 2);

    /** Checks the weights. */
    public Weights {
      Require.that(
          evidence > 0 && floor >= 0 && Double.isFinite(evidence + floor + order + bonus),
          "the weights of the order stage are out of range");
    }
  }

  /** Row s holds the probability that state s ends at its frame d + 1, if it gets there. */
  private final float[][] endings;

  /** Row p holds the probability of each label after label p. */
  private final float[][] successors;

  private final Weights weights;
  private final ParallelMachine machine;

  private OrderStage(float[][] endings, float[][] successors, Weights weights) {
    int labels = successors.length;
    Require.that(
        labels > 0 && labels <= FrameStates.MOST_LABELS, "there cannot be %d labels", labels);
    Matrices.check(successors, labels, labels, "the label bigram");
    Matrices.check(endings, FrameStates.PER_LABEL * labels, LONGEST, "the durations");
    this.endings = endings;
    this.successors = successors;
    this.weights = weights;
    this.machine = machine();
  }

  /**
   * Counts durations and successions in the states of each recording's frames. A label follows
   * another also across frames that have none.
   */
  public static OrderStage fit(List<int[]> recordings, int labels) {
    int states = FrameStates.PER_LABEL * labels;
    // The last row of each table is for all states together.
    double[][] reached = new double[states + 1][LONGEST];
    double[][] ended = new double[states + 1][LONGEST];
    double[][] pairs = new double[labels + 1][labels];
    for (int[] frames : recordings) {
      int age = 0;
      int before = FrameStates.UNLABELLED;
      for (int t = 0; t < frames.length; t++) {
        int state = frames[t];
        int next = t + 1 < frames.length ? frames[t + 1] : FrameStates.UNLABELLED;
        if (state != FrameStates.UNLABELLED) {
          for (int row : new int[] {state, states}) {
            reached[row][age]++;
            ended[row][age] += next == state ? 0 : 1;
          }
          int label = FrameStates.labelOf(state);
          if (before != FrameStates.UNLABELLED
              && (state < before || label != FrameStates.labelOf(before))) {
            pairs[FrameStates.labelOf(before)][label]++;
            pairs[labels][label]++;
          }
          before = state;
        }
        age = next == state ? Math.min(LONGEST - 1, age + 1) : 0;
      }
    }
    float[][] endings = new float[states][LONGEST];
    for (int age = 0; age < LONGEST; age++) {
      double usual = (ended[states][age] + 1) / (reached[states][age] + 2);
      for (int s = 0; s < states; s++) {
        endings[s][age] =
            (float) ((ended[s][age] + PRIOR_CASES * usual) / (reached[s][age] + PRIOR_CASES));
      }
    }
    float[][] successors = new float[labels][];
    Arrays.setAll(successors, label -> wittenBell(pairs[label], pairs[labels]));
    return new OrderStage(endings, successors, Weights.SPEECH);
  }

  /** Returns this stage with other weights. */
  public OrderStage withWeights(Weights weights) {
    return new OrderStage(endings, successors, weights);
  }

  /** A label that has had many different successors leaves more room for new ones. */
  private static float[] wittenBell(double[] counts, double[] overall) {
    double kinds = 1 + (double) Arrays.stream(counts).filter(count -> count > 0).count();
    double total = Arrays.stream(counts).sum() + kinds;
    double overallTotal = Arrays.stream(overall).sum() + overall.length;
    float[] probabilities = new float[counts.length];
    for (int next = 0; next < counts.length; next++) {
      probabilities[next] =
          (float) ((counts[next] + kinds * (overall[next] + 1) / overallTotal) / total);
    }
    return probabilities;
  }

  /** The element for a state's frame number {@code age}, from 0, when that is not its last. */
  private static int within(int state, int age) {
    return state * (LONGEST + 1) + age;
  }

  /** The element for a state's last frame. Having only one keeps the links between labels few. */
  private static int last(int state) {
    return within(state, LONGEST);
  }

  private ParallelMachine machine() {
    ParallelMachine.Builder builder = ParallelMachine.builder(Algebra.MAX_SUM);
    IntStream.range(0, within(endings.length, 0)).forEach(element -> builder.element());
    int start = builder.element(0);
    for (int state = 0; state < endings.length; state++) {
      for (int age = 0; age < LONGEST; age++) {
        linkInto(builder, within(state, age), state, Math.min(LONGEST - 1, age + 1), 0);
      }
      linkInto(builder, start, state, 0, 0); // A recording may begin in the middle of a segment.
      if (state % FrameStates.PER_LABEL > 0) {
        linkInto(builder, last(state - 1), state, 0, 0);
        continue;
      }
      for (int before = 0; before < successors.length; before++) {
        double weight =
            weights.bonus()
                + weights.order() * Math.log(successors[before][FrameStates.labelOf(state)]);
        linkInto(builder, last(FrameStates.PER_LABEL * (before + 1) - 1), state, 0, weight);
      }
    }
    return builder.build();
  }

  /** Links an element to a frame of a state, both as its last frame and as not. */
  private void linkInto(
      ParallelMachine.Builder builder, int from, int state, int age, double weight) {
    double ending = endings[state][age];
    builder.link(from, within(state, age), weight + Math.log1p(-ending), state);
    builder.link(from, last(state), weight + Math.log(ending), state);
  }

  /** Returns the number of labels. */
  public int labelCount() {
    return successors.length;
  }

  /** Starts a pass that settles each frame's label when so many more frames have come. */
  Pass start(int lag, FrameLabels sink) {
    return new Pass(lag, sink);
  }

  /** The labels on a path, newest first. Paths share their past, and lost ones become garbage. */
  private static final class Trail {
    final int label;
    final long firstFrame;
    @Nullable Trail before;

    Trail(int label, long firstFrame, @Nullable Trail before) {
      this.label = label;
      this.firstFrame = firstFrame;
      this.before = before;
    }
  }

  /** One pass over a recording, a frame at a time. Its memory grows only with the lag. */
  final class Pass {
    private final int lag;
    private final FrameLabels sink;
    private final ParallelMachine.Run run = machine.start();
    private final Deque<float[]> unsettled = new ArrayDeque<>();
    private final double[] signals = new double[endings.length];
    private @Nullable Trail[] trails = new Trail[machine.size()];
    private @Nullable Trail[] spare = new Trail[machine.size()];
    private long frames;

    private Pass(int lag, FrameLabels sink) {
      this.lag = lag;
      this.sink = sink;
    }

    /** Takes the next frame's evidence for each state. */
    void step(double[] evidence) {
      Arrays.setAll(signals, s -> weights.evidence() * Math.log(evidence[s] + weights.floor()));
      run.step(signals);
      for (int element = 0; element < machine.size() - 1; element++) {
        int label = FrameStates.labelOf(element / (LONGEST + 1));
        int source = run.source(element);
        Trail before = source == ParallelMachine.BASE ? null : trails[source];
        spare[element] =
            before != null && before.label == label ? before : new Trail(label, frames, before);
      }
      var old = trails;
      trails = spare;
      spare = old;
      frames++;
      unsettled.add(Vectors.narrow(FrameStates.shares(evidence)));
      if (unsettled.size() > lag) {
        settle(1);
      }
    }

    void finish() {
      settle(unsettled.size());
    }

    /** Gives the oldest frames the labels that they have on the best path so far. */
    private void settle(int count) {
      int best = 0;
      for (int element = 1; element < machine.size() - 1; element++) {
        best = run.excitation(element) > run.excitation(best) ? element : best;
      }
      long oldest = frames - unsettled.size();
      int[] labels = new int[count];
      int end = count;
      for (Trail trail = trails[best]; trail != null; trail = trail.before) {
        int from = (int) Math.max(0, Math.min(end, trail.firstFrame - oldest));
        Arrays.fill(labels, from, end, trail.label);
        end = from;
        if (trail.firstFrame <= oldest) {
          trail.before = null; // Nothing earlier will be asked for again.
        }
      }
      for (int label : labels) {
        sink.frame(label, unsettled.remove()[label]);
      }
    }
  }

  void save(PartWriter out) {
    out.write(endings).write(successors);
    out.writeDouble(weights.evidence()).writeDouble(weights.floor());
    out.writeDouble(weights.order()).writeDouble(weights.bonus());
  }

  static OrderStage read(PartReader in) {
    return new OrderStage(
        in.read(float[][].class),
        in.read(float[][].class),
        in.version() == 1
            ? Weights.SPEECH
            : new Weights(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble()));
  }
}
