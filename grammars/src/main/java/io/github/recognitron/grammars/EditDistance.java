package io.github.recognitron.grammars;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The fewest substitutions, insertions and deletions between two strings, 64 symbols at a step (by
 * Myers' bit vectors).
 */
public record EditDistance() implements Distance<Symbols>, Part {
  @Override
  public double between(Symbols first, Symbols second) {
    Map<String, Integer> numbers = new HashMap<>();
    Function<Symbols, int[]> numbered =
        string ->
            string.list().stream()
                .mapToInt(symbol -> numbers.computeIfAbsent(symbol, unused -> numbers.size()))
                .toArray();
    return toEach(numbered.apply(first), List.of(numbered.apply(second)))[0];
  }

  /** Returns the distance from one string to each of many. Symbols are small numbers from 0. */
  public static int[] toEach(int[] string, List<int[]> others) {
    int longest = others.stream().mapToInt(other -> other.length).max().orElse(0);
    int[] distances = others.stream().mapToInt(other -> other.length).toArray();
    long[] places = new long[Arrays.stream(string).max().orElse(0) + 1];
    // For each of the others, how the distance changes along the last row that was filled.
    byte[][] rows = new byte[string.length > Long.SIZE ? others.size() : 1][longest];
    for (int from = 0; from < string.length; from += Long.SIZE) {
      int height = Math.min(Long.SIZE, string.length - from);
      for (int i = 0; i < height; i++) {
        places[string[from + i]] |= 1L << i;
      }
      for (int k = 0; k < distances.length; k++) {
        byte[] row = rows[k % rows.length];
        if (from == 0) {
          Arrays.fill(row, 0, others.get(k).length, (byte) 1);
        }
        distances[k] = from + height + descend(places, height, others.get(k), row);
      }
      for (int i = 0; i < height; i++) {
        places[string[from + i]] = 0;
      }
    }
    return distances;
  }

  /** Moves the row of changes down by a band of the table, and returns their sum. */
  private static int descend(long[] places, int height, int[] other, byte[] row) {
    long rises = -1;
    long falls = 0;
    int sum = 0;
    for (int j = 0; j < other.length; j++) {
      long equal = other[j] < places.length ? places[other[j]] : 0;
      long fallIn = (long) row[j] >>> 63;
      long riseIn = (long) -row[j] >>> 63;
      long vertical = equal | falls;
      equal |= fallIn;
      long horizontal = (((equal & rises) + rises) ^ rises) | equal;
      long risesAcross = falls | ~(horizontal | rises);
      long fallsAcross = rises & horizontal;
      row[j] = (byte) (((risesAcross >>> (height - 1)) & 1) - ((fallsAcross >>> (height - 1)) & 1));
      sum += row[j];
      risesAcross = (risesAcross << 1) | riseIn;
      fallsAcross = (fallsAcross << 1) | fallIn;
      rises = fallsAcross | ~(vertical | risesAcross);
      falls = risesAcross & vertical;
    }
    return sum;
  }

  @Override
  public String partName() {
    return "edit-distance";
  }

  @Override
  public void save(PartWriter out) {}
}
