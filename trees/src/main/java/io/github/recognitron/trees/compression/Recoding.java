package io.github.recognitron.trees.compression;

import io.github.recognitron.core.internal.Require;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives each character of a set of texts one byte, so that the distances between them owe nothing
 * to how UTF-8 spells their script. With more than 256 characters, the last in order get two bytes.
 */
public enum Recoding {
  /** Numbers the characters in Unicode's order, which for kana is the alphabet's. */
  ALPHABET,

  /** Numbers the characters from the commonest in all the texts to the rarest. */
  FREQUENCY;

  private static final int MOST_CHARACTERS = 256 * 256;

  /** Recodes the texts together, after tidying each as {@link Document#ofText} does. */
  public List<Document> apply(List<String> texts) {
    List<String> tidy = texts.stream().map(Document::canonical).toList();
    long[] counts = new long[tidy.stream().flatMapToInt(String::codePoints).max().orElse(0) + 1];
    tidy.forEach(text -> text.codePoints().forEach(c -> counts[c]++));
    List<Integer> characters =
        IntStream.range(0, counts.length)
            .filter(c -> counts[c] > 0)
            .boxed()
            .sorted(Comparator.comparingLong(c -> this == FREQUENCY ? -counts[c] : c))
            .toList();
    Require.that(
        characters.size() <= MOST_CHARACTERS,
        "the texts have %d different characters, and at most %d can be recoded",
        characters.size(),
        MOST_CHARACTERS);
    int[] ranks = new int[counts.length];
    for (int rank = 0; rank < characters.size(); rank++) {
      ranks[characters.get(rank)] = rank;
    }
    // A byte that leads 256 pairs makes room for 255 more characters.
    int singles = 256 - Math.max(0, characters.size() - 2) / 255;
    return tidy.stream().map(text -> recode(text, ranks, singles)).toList();
  }

  private static Document recode(String text, int[] ranks, int singles) {
    ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(2, text.length()));
    text.codePoints()
        .map(c -> ranks[c])
        .forEach(
            rank -> {
              if (rank < singles) {
                bytes.put((byte) rank);
              } else {
                bytes.putShort((short) (256 * singles + rank - singles));
              }
            });
    return Document.of(Arrays.copyOf(bytes.array(), bytes.position()));
  }
}
