package io.github.recognitron.operators.convolution;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.Convolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws the groups of filters, with thresholds that the examples' responses really cross. */
final class FilterDraw {
  private static final int MOST_MIXED = 9;

  /** Each threshold is drawn from its own quarter of so many sampled responses. */
  private static final int SAMPLED = 4 * Convolver.THRESHOLDS;

  /** The 84 ways to choose three taps of nine. */
  private static final List<int[]> FILTERS =
      IntStream.range(0, 1 << Convolver.TAPS)
          .filter(taps -> Integer.bitCount(taps) == Convolver.PEAKS)
          .mapToObj(taps -> BitSet.valueOf(new long[] {taps}).stream().toArray())
          .toList();

  private final List<Sequence> examples;
  private final int length;
  private final boolean ownPace;
  private final Random random;
  private final List<Integer> live;

  FilterDraw(List<Sequence> examples, int length, boolean ownPace, long seed) {
    this.examples = examples;
    this.length = length;
    this.ownPace = ownPace;
    this.random = new Random(seed);
    List<Integer> all = IntStream.range(0, examples.get(0).channels()).boxed().toList();
    List<Integer> varying = all.stream().filter(this::varies).toList();
    this.live = new ArrayList<>(varying.isEmpty() ? all : varying);
  }

  private boolean varies(int channel) {
    float first = examples.get(0).get(0, channel);
    return examples.stream()
        .anyMatch(s -> IntStream.range(0, s.length()).anyMatch(t -> s.get(t, channel) != first));
  }

  /** Uses every filter on both kinds of view, at dilations spread evenly in the logarithm. */
  List<FilterGroup> groups(int dilations) {
    double widest = (length - 1.0) / (Convolver.TAPS - 1);
    List<int[]> filters = new ArrayList<>(FILTERS);
    List<FilterGroup> groups = new ArrayList<>();
    for (boolean differenced : new boolean[] {false, true}) {
      for (int step = 0; step < dilations; step++) {
        int dilation = (int) StrictMath.pow(widest, step / (dilations - 1.0));
        Collections.shuffle(filters, random);
        for (int from = 0; from < filters.size(); from += Convolver.FILTERS) {
          View view = View.of(channels(), dilation, differenced, length);
          boolean padded = groups.size() % 2 == 0;
          List<int[]> members = filters.subList(from, from + Convolver.FILTERS);
          int[] peaks = members.stream().flatMapToInt(Arrays::stream).toArray();
          groups.add(new FilterGroup(view, padded, peaks, thresholds(view, padded, members)));
        }
      }
    }
    return groups;
  }

  /** Few channels are likelier than many. */
  private List<Integer> channels() {
    Collections.shuffle(live, random);
    int count = (int) StrictMath.pow(Math.min(live.size(), MOST_MIXED) + 1, random.nextDouble());
    return live.stream().limit(count).sorted().toList();
  }

  private int[] thresholds(View view, boolean padded, List<int[]> filters) {
    Signals signals = new Signals(examples.get(random.nextInt(examples.size())), length, ownPace);
    int[] signal = signals.of(view);
    int count = signals.length(view);
    int margin = FilterGroup.margin(view, padded, count);
    int[] thresholds = new int[filters.size() * Convolver.THRESHOLDS];
    int[] sample = new int[SAMPLED];
    int stratum = SAMPLED / Convolver.THRESHOLDS;
    int next = 0;
    for (int[] peaks : filters) {
      for (int i = 0; i < SAMPLED; i++) {
        int centre = margin + random.nextInt(count - 2 * margin);
        sample[i] = response(signal, count, centre, view.step(), peaks);
      }
      Arrays.sort(sample);
      for (int from = 0; from < SAMPLED; from += stratum) {
        thresholds[next++] = sample[from + random.nextInt(stratum)];
      }
    }
    return thresholds;
  }

  private static int response(int[] signal, int count, int centre, int dilation, int[] peaks) {
    int response = 0;
    for (int tap = 0; tap < Convolver.TAPS; tap++) {
      int t = centre + (tap - Convolver.TAPS / 2) * dilation;
      int weight = tap == peaks[0] || tap == peaks[1] || tap == peaks[2] ? 2 : -1;
      response += t >= 0 && t < count ? weight * signal[t] : 0;
    }
    return response;
  }
}
