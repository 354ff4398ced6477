package io.github.recognitron.grammars.views;

import io.github.recognitron.core.internal.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Counts what each {@link StringView} sees in a string whose symbols are numbered from 0. */
final class StringCounts {
  private static final int SHORT = 3;
  private static final int LONG = 6;
  private static final int REGIONS = 6;

  /** Order is counted among so many of the commonest symbols, as it takes a count for each pair. */
  private static final int ORDERED = 48;

  /** Stands before the first symbol and after the last. */
  private static final int EDGE = -1;

  private StringCounts() {}

  static Tally shortRuns(int[] string) {
    return runs(string, 1, SHORT);
  }

  static Tally longRuns(int[] string) {
    return runs(string, SHORT + 1, LONG);
  }

  private static Tally runs(int[] string, int shortest, int longest) {
    Tally tally = new Tally();
    for (int from = -1; from < string.length; from++) {
      long key = 1;
      for (int at = from; at < from + longest && at <= string.length; at++) {
        key = Tally.extend(key, at < 0 || at == string.length ? EDGE : string[at]);
        // Every string has an edge, so that alone says nothing.
        if (at >= 0 && at - from + 1 >= shortest) {
          tally.add(key, 1);
        }
      }
    }
    return tally;
  }

  /** Counts runs by their distance from each end, with a weight for each such position. */
  static Tally positions(int[] string, float[] fromStart, float[] fromEnd) {
    Tally tally = new Tally();
    addPositions(string, fromStart, 0, tally);
    addPositions(reversed(string), fromEnd, 1, tally);
    return tally;
  }

  static int[] reversed(int[] string) {
    return IntStream.range(0, string.length).map(i -> string[string.length - 1 - i]).toArray();
  }

  /** Adds the runs at each distance from the start, each weighed by its least telling position. */
  private static void addPositions(int[] string, float[] weights, int side, Tally tally) {
    for (int from = 0; from < string.length; from++) {
      long key = Tally.extend(Tally.extend(0, side), from);
      float least = Float.MAX_VALUE;
      for (int at = from; at < Math.min(string.length, from + SHORT); at++) {
        key = Tally.extend(key, string[at]);
        least = Math.min(least, at < weights.length ? weights[at] : 1);
        tally.add(key, least / (1 << (at - from)));
      }
    }
  }

  /** Shares each run between the two nearest marks, so that a small shift changes little. */
  static Tally regions(int[] string) {
    Tally tally = new Tally();
    for (int from = 0; from < string.length; from++) {
      long key = 1;
      for (int at = from; at < Math.min(string.length, from + SHORT); at++) {
        key = Tally.extend(key, string[at]);
        double place = REGIONS * (from + 0.5) / (string.length - (at - from));
        int mark = (int) place;
        tally.add(Tally.extend(key, mark), (float) (mark + 1 - place));
        tally.add(Tally.extend(key, mark + 1), (float) (place - mark));
      }
    }
    return tally;
  }

  static Tally order(int[] string) {
    Tally tally = new Tally();
    int[] seen = new int[ORDERED];
    for (int symbol : string) {
      if (symbol < ORDERED) {
        for (int earlier = 0; earlier < ORDERED; earlier++) {
          if (seen[earlier] > 0) {
            tally.add(Tally.extend(1, earlier * ORDERED + symbol), (float) seen[earlier]);
          }
        }
        seen[symbol]++;
      }
    }
    return tally;
  }

  /**
   * Returns a weight for each position, which is 1 unless its symbols depend on the category three
   * times as much as chance would have it, by the G statistic.
   */
  static float[] relevance(List<int[]> strings, int[] categories) {
    float[] weights = new float[strings.stream().mapToInt(s -> s.length).max().orElse(0)];
    int[] reaching = IntStream.range(0, strings.size()).toArray();
    for (int position = 0; position < weights.length; position++) {
      int at = position;
      reaching = Arrays.stream(reaching).filter(i -> strings.get(i).length > at).toArray();
      Tally symbols = new Tally();
      Tally labels = new Tally();
      Tally pairs = new Tally();
      for (int i : reaching) {
        long symbol = Tally.extend(1, strings.get(i)[at]);
        symbols.add(symbol, 1);
        labels.add(Tally.extend(1, categories[i]), 1);
        pairs.add(Tally.extend(symbol, categories[i]), 1);
      }
      double statistic =
          2 * reaching.length * (entropy(symbols) + entropy(labels) - entropy(pairs));
      double freedom = Math.max(1, (symbols.size() - 1.0) * (labels.size() - 1));
      weights[at] = (float) Math.sqrt(Math.max(1, statistic / freedom / 3));
    }
    return weights;
  }

  private static double entropy(Tally tally) {
    double total = tally.total();
    return IntStream.range(0, tally.size())
        .mapToDouble(k -> tally.amount(k) / total)
        .map(share -> -share * StrictMath.log(share))
        .sum();
  }
}
