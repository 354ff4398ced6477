package io.github.recognitron.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.recognitron.core.Example;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Names the labels that may be slips: near twins of each other, and ones never taught. */
final class LabelNotes {
  private static final int MOST_NAMED = 8;

  private LabelNotes() {}

  /** Returns a note if some labels differ only in letter case, spacing or how a number is spelt. */
  static List<String> twins(List<? extends Example<?>> examples) {
    Map<String, String> firstOfForm = new HashMap<>();
    List<String> pairs = new ArrayList<>();
    counts(examples)
        .forEach(
            (label, count) -> {
              String first = firstOfForm.putIfAbsent(form(label), counted(label, count));
              if (first != null) {
                pairs.add(first + " and " + counted(label, count));
              }
            });
    return note("these labels look alike, but are learned apart: ", pairs);
  }

  /** Returns a note if some examples have labels that the model lacks. */
  static List<String> untaught(List<? extends Example<?>> examples, List<String> taught) {
    Map<String, String> byForm = new HashMap<>();
    taught.forEach(label -> byForm.put(form(label), label));
    Map<String, Long> counts = counts(examples);
    taught.forEach(counts::remove);
    List<String> strangers = new ArrayList<>();
    counts.forEach(
        (label, count) -> {
          String twin = byForm.get(form(label));
          strangers.add(counted(label, count) + (twin == null ? "" : ", much like '" + twin + "'"));
        });
    return note("these labels were never taught: ", strangers);
  }

  private static Map<String, Long> counts(List<? extends Example<?>> examples) {
    return examples.stream().collect(groupingBy(Example::label, TreeMap::new, counting()));
  }

  private static String counted(String label, long count) {
    return "'" + label + "' (" + count + (count == 1 ? " example)" : " examples)");
  }

  private static String form(String label) {
    return label.matches("[-+]?\\d{1,30}([.,]\\d{0,30})?")
        ? new BigDecimal(label.replace(',', '.')).stripTrailingZeros().toPlainString()
        : label.toLowerCase(Locale.ROOT).replaceAll("[\\h_]|(?<=\\p{L})-(?=\\p{L})|\\.$", "");
  }

  private static List<String> note(String start, List<String> items) {
    String more = items.size() > MOST_NAMED ? "; and " + (items.size() - MOST_NAMED) + " more" : "";
    return items.isEmpty()
        ? List.of()
        : List.of(items.stream().limit(MOST_NAMED).collect(joining("; ", start, more)));
  }
}
