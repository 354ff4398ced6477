package io.github.recognitron.sdk;

import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.recall.machine.Algebra;
import io.github.recognitron.recall.machine.ParallelMachine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What is known apart from the sound: how long each state lasts, and which phone follows which. It
 * finds the best path through the frames by Isomichi's Max-Product machine, on logarithms.
 */
final class PhoneOrder {
  /** Durations are counted frame by frame up to this, and fall off geometrically beyond. */
  private static final int LONGEST = 6;

  /** Each state's durations are drawn towards those of all states as if by so many cases. */
  private static final double PRIOR_CASES = 5;

  /** How much the order of phones counts for, beside their durations. */
  private static final double ORDER_WEIGHT = 1.2;

  /** Offsets the cost of entering a phone, which would otherwise swallow short ones. */
  private static final double PHONE_BONUS = 2;

  /** Row s holds the probability that state s ends at its frame d + 1, if it gets there. */
  private final float[][] endings;

  /** Row p holds the probability of each phone after phone p. */
  private final float[][] successors;

  private final ParallelMachine machine;

  private PhoneOrder(float[][] endings, float[][] successors) {
    int phones = successors.length;
    Require.that(
        phones > 0 && phones <= PhoneStates.MOST_PHONES, "there cannot be %d phones", phones);
    Matrices.check(successors, phones, phones, "the phone bigram");
    Matrices.check(endings, PhoneStates.PER_PHONE * phones, LONGEST, "the durations");
    this.endings = endings;
    this.successors = successors;
    this.machine = machine();
  }

  /** Counts durations and successions in the states of each utterance's frames. */
  static PhoneOrder fit(List<int[]> utterances, int phones) {
    int states = PhoneStates.PER_PHONE * phones;
    // The last row of each table is for all states together.
    double[][] reached = new double[states + 1][LONGEST];
    double[][] ended = new double[states + 1][LONGEST];
    double[][] pairs = new double[phones + 1][phones];
    for (int[] frames : utterances) {
      int age = 0;
      for (int t = 0; t < frames.length; t++) {
        int state = frames[t];
        int next = t + 1 < frames.length ? frames[t + 1] : PhoneStates.UNLABELLED;
        if (state != PhoneStates.UNLABELLED) {
          for (int row : new int[] {state, states}) {
            reached[row][age]++;
            ended[row][age] += next == state ? 0 : 1;
          }
          if (next != PhoneStates.UNLABELLED && (next < state || phoneOf(next) != phoneOf(state))) {
            pairs[phoneOf(state)][phoneOf(next)]++;
            pairs[phones][phoneOf(next)]++;
          }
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
    float[][] successors = new float[phones][];
    Arrays.setAll(successors, phone -> wittenBell(pairs[phone], pairs[phones]));
    return new PhoneOrder(endings, successors);
  }

  /** A phone that has had many different successors leaves more room for new ones. */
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

  private static int phoneOf(int state) {
    return state / PhoneStates.PER_PHONE;
  }

  /** The element for a state's frame number {@code age}, from 0, when that is not its last. */
  private static int within(int state, int age) {
    return state * (LONGEST + 1) + age;
  }

  /** The element for a state's last frame. Having only one keeps the links between phones few. */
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
      if (state % PhoneStates.PER_PHONE > 0) {
        linkInto(builder, last(state - 1), state, 0, 0);
        continue;
      }
      linkInto(builder, start, state, 0, 0);
      for (int before = 0; before < successors.length; before++) {
        double weight = PHONE_BONUS + ORDER_WEIGHT * Math.log(successors[before][phoneOf(state)]);
        linkInto(builder, last(PhoneStates.PER_PHONE * (before + 1) - 1), state, 0, weight);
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

  int phoneCount() {
    return successors.length;
  }

  Pass start() {
    return new Pass();
  }

  /** The phones on a path, newest first. Paths share their past, and lost ones become garbage. */
  private record Trail(int phone, int firstFrame, @Nullable Trail before) {}

  /** One pass over an utterance, a frame at a time. */
  final class Pass {
    private final ParallelMachine.Run run = machine.start();
    private @Nullable Trail[] trails = new Trail[machine.size()];
    private @Nullable Trail[] spare = new Trail[machine.size()];
    private int frames;

    /** Takes the next frame's log evidence for each state. */
    void step(double[] evidence) {
      run.step(evidence);
      for (int element = 0; element < machine.size() - 1; element++) {
        int phone = phoneOf(element / (LONGEST + 1));
        int source = run.source(element);
        Trail before = source == ParallelMachine.BASE ? null : trails[source];
        spare[element] =
            before != null && before.phone() == phone ? before : new Trail(phone, frames, before);
      }
      var old = trails;
      trails = spare;
      spare = old;
      frames++;
    }

    /** Returns the phone of each frame on the best path. */
    int[] phones() {
      int best =
          Vectors.argMax(IntStream.range(0, machine.size()).mapToDouble(run::excitation).toArray());
      int[] phones = new int[frames];
      int end = frames;
      for (Trail trail = trails[best]; trail != null; trail = trail.before()) {
        Arrays.fill(phones, trail.firstFrame(), end, trail.phone());
        end = trail.firstFrame();
      }
      return phones;
    }
  }

  void save(PartWriter out) {
    out.write(endings).write(successors);
  }

  static PhoneOrder read(PartReader in) {
    return new PhoneOrder(in.read(float[][].class), in.read(float[][].class));
  }
}
