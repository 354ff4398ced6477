package io.github.recognitron.spark;

import io.github.recognitron.core.internal.Require;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.spark.ml.attribute.Attribute;
import org.apache.spark.ml.attribute.NominalAttribute;
import org.jspecify.annotations.Nullable;

/** Carries labels between Spark's columns and a recogniser's strings. */
final class Labels {
  /** Spark's class numbers, which index its vectors. Larger ones are codes, not positions. */
  private static final Pattern CLASS_NUMBER = Pattern.compile("\\d{1,4}(\\.0+)?");

  private Labels() {}

  /** Spells a cell so that it reads back as the double that Spark's evaluators make of it. */
  static String spell(@Nullable Object cell) {
    if (cell instanceof Float || cell instanceof Double) {
      double value = ((Number) cell).doubleValue();
      Require.that(Double.isFinite(value), "the label is %s", value);
      return Double.toString(value + 0.0); // Adding 0 turns -0 into 0.
    }
    Require.that(cell != null, "the label is null");
    return String.valueOf(cell);
  }

  /** Returns the number of classes that an indexer left on a numeric column, or 0. */
  static int declaredClasses(Field labels) {
    return Attribute.fromStructField(labels.definition()) instanceof NominalAttribute nominal
            && nominal.getNumValues().isDefined()
        ? (Integer) nominal.getNumValues().get()
        : 0;
  }

  /**
   * Returns the label at each place of the vectors of scores. A class number is its own place, so
   * those that were not taught, up to {@code classes} and at least 2, are there too.
   */
  static List<String> inOrder(List<String> taught, boolean numeric, int classes) {
    if (taught.stream().allMatch(CLASS_NUMBER.asMatchPredicate())) {
      Map<Integer, String> places = new HashMap<>();
      taught.forEach(label -> places.put((int) Double.parseDouble(label), label));
      if (places.size() == taught.size()) {
        int size =
            places.keySet().stream()
                .mapToInt(place -> place + 1)
                .reduce(Math.max(2, classes), Math::max);
        return IntStream.range(0, size)
            .mapToObj(place -> places.getOrDefault(place, Integer.toString(place)))
            .toList();
      }
    }
    Comparator<String> order =
        numeric ? Comparator.comparingDouble(Double::parseDouble) : Comparator.naturalOrder();
    return taught.stream().sorted(order).toList();
  }
}
