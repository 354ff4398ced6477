package io.github.recognitron.recall.machine;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;

/**
 * The parallel machine of Isomichi, "Segmentation-free recognition of time-series patterns", §2.
 * Elements hold excitations, and at each input x all of them become
 *
 * <pre>f(g) = best of h(g, x) and, over all g′, f(g′) ⊗ ρ(g, g′, x)</pre>
 *
 * <p>An input is an array of signals, and each ρ or h is a constant ⊗ one signal. That loses
 * nothing, as any function of the input can be a signal, and it keeps a step to one tight loop over
 * the links. A machine is immutable; each {@link Run} has its own state.
 */
public final class ParallelMachine {
  /** As the source of a link, makes it a base excitation h: it starts afresh at every input. */
  public static final int BASE = -1;

  private final Algebra algebra;
  private final double[] initial;
  private final boolean[] contrary;
  private final int[] outputs;

  /**
   * The links into element g are those from {@code firstLink[g]} up to {@code firstLink[g + 1]}.
   */
  private final int[] firstLink;

  private final int[] sources;
  private final double[] weights;
  private final int[] signals;

  private ParallelMachine(Builder builder) {
    algebra = builder.algebra;
    initial = builder.initial.stream().mapToDouble(Double::doubleValue).toArray();
    contrary = new boolean[initial.length];
    builder.contrary.forEach(element -> contrary[element] = true);
    outputs = builder.outputs.stream().mapToInt(Integer::intValue).toArray();
    List<Link> links = new ArrayList<>(builder.links);
    links.sort(Comparator.comparingInt(Link::to));
    sources = links.stream().mapToInt(l -> l.from() == BASE ? initial.length : l.from()).toArray();
    weights = links.stream().mapToDouble(Link::weight).toArray();
    signals = links.stream().mapToInt(Link::signal).toArray();
    firstLink = new int[initial.length + 1];
    links.forEach(link -> firstLink[link.to() + 1]++);
    for (int element = 0; element < initial.length; element++) {
      firstLink[element + 1] += firstLink[element];
    }
  }

  /** Starts building a machine. */
  public static Builder builder(Algebra algebra) {
    return new Builder(algebra);
  }

  /** Returns the number of elements. */
  public int size() {
    return initial.length;
  }

  /** Starts a run from the initial excitations. */
  public Run start() {
    return new Run();
  }

  /** Returns whether the output after all the inputs is at least as good as the threshold. */
  public boolean accepts(List<double[]> inputs, double threshold) {
    Run run = start();
    inputs.forEach(run::step);
    return algebra.maximizes() ? run.output() >= threshold : run.output() <= threshold;
  }

  /** The machine's state as inputs arrive. A step allocates nothing. */
  public final class Run {
    private double[] now = Arrays.copyOf(initial, initial.length + 1);
    private double[] next = new double[now.length];
    private final int[] winners = new int[initial.length];

    private Run() {
      now[initial.length] = algebra.unit();
      next[initial.length] = algebra.unit();
    }

    /** Takes one input, given as its signals. */
    public void step(double[] input) {
      double[] before = now;
      for (int element = 0; element < winners.length; element++) {
        // Flipping the sign lets one comparison serve both the greatest and the least.
        double sign = algebra.maximizes() != contrary[element] ? 1 : -1;
        double best = Double.NEGATIVE_INFINITY;
        int winner = initial.length;
        boolean linked = false;
        for (int link = firstLink[element]; link < firstLink[element + 1]; link++) {
          double transfer = algebra.combine(weights[link], input[signals[link]]);
          double offer = sign * algebra.combine(before[sources[link]], transfer);
          // An offer of NaN is nothing passed through an infinite weight, and so is nothing.
          if (offer > best || (!linked && offer == best)) {
            best = offer;
            winner = sources[link];
            linked = true;
          }
        }
        next[element] = linked ? sign * best : algebra.none();
        winners[element] = winner;
      }
      now = next;
      next = before;
    }

    /** Returns an element's excitation. */
    public double excitation(int element) {
      return now[Objects.checkIndex(element, initial.length)];
    }

    /** Returns the element that gave this one its excitation at the last step, or {@link #BASE}. */
    public int source(int element) {
      return winners[element] == initial.length ? BASE : winners[element];
    }

    /** Returns the best excitation of the output elements. The paper prints it one step late. */
    public double output() {
      DoubleStream values = Arrays.stream(outputs).mapToDouble(element -> now[element]);
      return (algebra.maximizes() ? values.max() : values.min()).orElse(algebra.none());
    }
  }

  private record Link(int from, int to, double weight, int signal) {}

  /** Collects elements and links. */
  public static final class Builder {
    private final Algebra algebra;
    private final List<Double> initial = new ArrayList<>();
    private final List<Integer> contrary = new ArrayList<>();
    private final List<Integer> outputs = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();

    private Builder(Algebra algebra) {
      this.algebra = algebra;
    }

    /** Adds an element that starts unexcited, and returns its number. */
    public int element() {
      return element(algebra.none());
    }

    /** Adds an element with an initial excitation h†, and returns its number. */
    public int element(double excitation) {
      initial.add(excitation);
      return initial.size() - 1;
    }

    /** Makes an element take its worst offer instead of its best: the mixed max/min form. */
    public Builder contrary(int element) {
      contrary.add(Objects.checkIndex(element, initial.size()));
      return this;
    }

    /** Makes an element one of the outputs. */
    public Builder output(int element) {
      outputs.add(Objects.checkIndex(element, initial.size()));
      return this;
    }

    /** Offers {@code to} the excitation of {@code from} ⊗ the weight ⊗ one signal of the input. */
    public Builder link(int from, int to, double weight, int signal) {
      Require.that(
          from >= BASE && from < initial.size() && to >= 0 && to < initial.size() && signal >= 0,
          "a link cannot run from element %d to %d on signal %d",
          from,
          to,
          signal);
      links.add(new Link(from, to, weight, signal));
      return this;
    }

    /** Returns the machine. */
    public ParallelMachine build() {
      return new ParallelMachine(this);
    }
  }
}
