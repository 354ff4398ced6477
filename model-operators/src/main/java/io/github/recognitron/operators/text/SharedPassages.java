package io.github.recognitron.operators.text;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Tally;
import io.github.recognitron.core.internal.Unions;
import java.util.Arrays;
import java.util.List;

/**
 * Finds texts that have one source, such as forwarded messages or translations into close
 * languages, by the rare runs of characters that they share. After Broder, "On the resemblance and
 * containment of documents".
 */
public final class SharedPassages {
  private static final int RUN = 8;

  /** A text is known by at most about so many of its runs. */
  private static final int MOST_RUNS = 256;

  /** A run that more texts have is a set phrase. This also keeps the pairs few. */
  private static final int MOST_OWNERS = 8;

  /** Texts of one label have one source if they share this part of the runs of the longer. */
  private static final double COPY = 0.75;

  /** Across labels so much is enough: within one, it may be the very likeness that is taught. */
  private static final double PARALLEL = 0.25;

  /** Chains of such pairs end at this size, or a label of form letters could not be held out. */
  private static final int LARGEST_GROUP = 8;

  private SharedPassages() {}

  /** Returns a number for each text, which those of one source share. */
  public static int[] sources(TrainingSet<String> texts, Job job) {
    List<int[]> runs = job.map(texts.size(), i -> runs(texts.input(i)));
    long[] owned = new long[runs.stream().mapToInt(own -> own.length).sum()];
    for (int text = 0, at = 0; text < runs.size(); text++) {
      for (int run : runs.get(text)) {
        owned[at++] = ((long) run << 32) | text;
      }
    }
    Arrays.sort(owned);
    Tally pairs = new Tally();
    Unions sources = new Unions(texts.size());
    int[] others = new int[texts.size()];
    for (int from = 0, to = 0; from < owned.length; from = to) {
      while (to < owned.length && owned[to] >> 32 == owned[from] >> 32) {
        to++;
      }
      for (int a = from; to - from <= MOST_OWNERS && a < to; a++) {
        for (int b = a + 1; b < to; b++) {
          int first = (int) owned[a];
          int second = (int) owned[b];
          float shared = pairs.amount(pairs.add(Tally.extend((long) first << 32, second), 1));
          double share = texts.category(first) == texts.category(second) ? COPY : PARALLEL;
          if (shared >= share * Math.max(runs.get(first).length, runs.get(second).length)) {
            join(sources, others, sources.least(first), sources.least(second));
          }
        }
      }
    }
    return sources.numbered();
  }

  /** Joins two groups, given by their least members, which count the {@code others} in them. */
  private static void join(Unions sources, int[] others, int first, int second) {
    int size = others[first] + others[second] + 2;
    if (first != second && size <= LARGEST_GROUP) {
      sources.join(first, second);
      others[Math.min(first, second)] = size - 1;
    }
  }

  /** Returns the least hashes of the different runs: a sample that like texts draw alike. */
  private static int[] runs(String text) {
    int[] letters = NGrams.folded(text);
    int[] hashes = new int[Math.max(0, letters.length - RUN + 1)];
    for (int from = 0; from < hashes.length; from++) {
      long key = 0;
      for (int at = from; at < from + RUN; at++) {
        key = key * 1_000_003 + letters[at];
      }
      hashes[from] = (int) Tally.extend(key, 0);
    }
    Arrays.sort(hashes);
    int count = 0;
    for (int i = 0; i < hashes.length && count < MOST_RUNS; i++) {
      if (count == 0 || hashes[i] != hashes[count - 1]) {
        hashes[count++] = hashes[i];
      }
    }
    return Arrays.copyOf(hashes, count);
  }
}
