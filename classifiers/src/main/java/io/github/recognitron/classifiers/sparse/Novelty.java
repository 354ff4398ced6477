package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.internal.Tally;
import java.util.List;

/** Remembers which features each category has shown, rare ones too, in a Bloom filter. */
final class Novelty {
  private static final int FEATURES_A_WORD = 4;
  private static final int MOST_WORDS = 1 << 22;

  /** With this share of bits set, one new feature in forty passes for known. */
  private static final double FULLEST = 0.15;

  private final int[] words;

  private Novelty(int[] words) {
    Require.that(
        Integer.bitCount(words.length) == 1, "a filter cannot have %d words", words.length);
    this.words = words;
  }

  /** Remembers the examples at these positions. */
  static Novelty of(TrainingSet<SparseVector> examples, List<Integer> taught) {
    long features = examples.inputs().stream().mapToLong(SparseVector::size).sum();
    int size =
        Integer.highestOneBit((int) Math.min(MOST_WORDS, 2 * features / FEATURES_A_WORD + 1));
    Novelty novelty = new Novelty(new int[size]);
    for (int example : taught) {
      SparseVector counts = examples.input(example);
      for (int k = 0; k < counts.size(); k++) {
        long hash = hash(counts.key(k), examples.category(example));
        novelty.words[(int) hash & (size - 1)] |= bits(hash);
      }
    }
    return novelty.folded();
  }

  /** Features repeat, so the first size is generous. Halving it merges words of like low index. */
  private Novelty folded() {
    int[] half = new int[words.length / 2];
    long set = 0;
    for (int i = 0; i < half.length; i++) {
      half[i] = words[i] | words[half.length + i];
      set += Integer.bitCount(half[i]);
    }
    return (double) set < FULLEST * Integer.SIZE * half.length ? new Novelty(half).folded() : this;
  }

  private static long hash(int feature, int category) {
    return Tally.extend((long) category << 32, feature);
  }

  /** Two bits of one word cost one fetch. */
  private static int bits(long hash) {
    return (1 << (int) (hash >>> 59)) | (1 << (int) ((hash >>> 54) & 31));
  }

  /** Returns the odds that an occurrence of a feature in the pattern is new to the category. */
  double odds(SparseVector counts, int category) {
    double known = 1;
    double unseen = 1;
    for (int k = 0; k < counts.size(); k++) {
      long hash = hash(counts.key(k), category);
      if ((~words[(int) hash & (words.length - 1)] & bits(hash)) == 0) {
        known += counts.amount(k);
      } else {
        unseen += counts.amount(k);
      }
    }
    return unseen / known;
  }

  void save(PartWriter out) {
    out.write(words);
  }

  static Novelty read(PartReader in) {
    return new Novelty(in.read(int[].class));
  }
}
