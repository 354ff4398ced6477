package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Blocks.Share;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Counts how often each true label was taken for each other, and shows that. */
final class Confusion {
  /** A matrix of more labels cannot be read, so it shows the most confused. */
  private static final int MOST_IN_MATRIX = 60;

  private static final int MOST_IN_TABLE = 300;
  private static final int PAIRS = 10;

  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** Puts 9 before 10, by writing a number's length before it. */
  private static final Comparator<String> NATURAL =
      Comparator.<String, String>comparing(
              label ->
                  DIGITS
                      .matcher(label)
                      .replaceAll(n -> (1_000_000 + n.group().length()) + n.group()))
          .thenComparing(Comparator.naturalOrder());

  private final String unit;
  private final Map<String, Map<String, Long>> counts = new TreeMap<>();
  private final Map<String, Long> truths = new HashMap<>();
  private final Map<String, Long> guesses = new HashMap<>();

  private record Pair(String truth, String guess, long count) {}

  /** Starts to count examples, pixels or whatever the unit names. */
  Confusion(List<String> taught, String unit) {
    this.unit = unit;
    taught.forEach(this::row);
  }

  void add(String truth, String guess, long count) {
    row(guess);
    row(truth).merge(guess, count, Long::sum);
    truths.merge(truth, count, Long::sum);
    guesses.merge(guess, count, Long::sum);
  }

  private Map<String, Long> row(String truth) {
    return counts.computeIfAbsent(truth, label -> new TreeMap<>());
  }

  long total() {
    return truths.values().stream().mapToLong(Long::longValue).sum();
  }

  double accuracy() {
    return (double) counts.keySet().stream().mapToLong(this::right).sum()
        / (double) Math.max(1, total());
  }

  private long examples(String label) {
    return truths.getOrDefault(label, 0L);
  }

  private long right(String label) {
    return row(label).getOrDefault(label, 0L);
  }

  private List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    counts.forEach((truth, row) -> row.forEach((guess, n) -> pairs.add(new Pair(truth, guess, n))));
    return pairs;
  }

  /** Returns the wrong pairs, the commonest first. */
  private List<Pair> mixUps() {
    return pairs().stream()
        .filter(pair -> !pair.truth().equals(pair.guess()))
        .sorted(Comparator.comparingLong(Pair::count).reversed())
        .toList();
  }

  Html matrix() {
    List<String> labels =
        Stream.concat(
                mixUps().stream().flatMap(pair -> Stream.of(pair.truth(), pair.guess())),
                counts.keySet().stream())
            .distinct()
            .limit(MOST_IN_MATRIX)
            .sorted(NATURAL)
            .toList();
    int left = counts.size() - labels.size();
    List<String> names = new ArrayList<>(labels);
    if (left > 0) {
      names.add("(" + left + " others)");
    }
    long[][] cells = new long[names.size()][names.size()];
    for (Pair pair : pairs()) {
      cells[place(pair.truth(), labels)][place(pair.guess(), labels)] += pair.count();
    }
    int size = Math.max(15, Math.min(48, 880 / names.size()));
    boolean upright = names.stream().allMatch(name -> 8 * name.length() <= size);
    List<Html> rows = new ArrayList<>();
    for (int truth = 0; truth < labels.size(); truth++) {
      rows.add(matrixRow(names, truth, cells[truth], size >= 26));
    }
    return Html.join(
        Blocks.heading("Confusion matrix"),
        Blocks.note(
            "A row is a true label, and a column a best guess. Blue is right and orange wrong; the"
                + " deeper the colour, the larger the share of the row. Point at a cell for its count."),
        left > 0
            ? Blocks.note(
                "Only the ",
                labels.size(),
                " most confused of ",
                counts.size(),
                " labels are shown.")
            : Html.NOTHING,
        Html.of(
            "<div class=wide><table class='matrix{}' style='--cell:{}px'>"
                + "<thead><tr><th></th>{}</tr></thead>\n<tbody>{}</tbody></table></div>\n",
            size >= 40 ? " few" : "",
            size,
            names.stream()
                .map(
                    name ->
                        Html.of(
                            upright ? "<th>{}</th>" : "<th><span>{}</span></th>",
                            Blocks.label(name, 24)))
                .toList(),
            rows));
  }

  private static int place(String label, List<String> shown) {
    int at = shown.indexOf(label);
    return at < 0 ? shown.size() : at;
  }

  private Html matrixRow(List<String> names, int truth, long[] row, boolean numbered) {
    List<Html> cells = new ArrayList<>();
    for (int guess = 0; guess < row.length; guess++) {
      if (row[guess] == 0) {
        cells.add(Html.of("<td></td>"));
        continue;
      }
      double share = (double) row[guess] / (double) examples(names.get(truth));
      // The root keeps rare mistakes visible.
      double strength = 0.06 + 0.94 * Math.sqrt(share);
      cells.add(
          Html.of(
              "<td style='background:{}{}' title='{} taken for {}: {} ({})'>{}</td>",
              Raster.tint(guess == truth ? Chart.BLUE : Chart.ORANGE, strength),
              strength > 0.7 ? ";color:#fff" : "",
              Blocks.shortened(names.get(truth), 40),
              Blocks.shortened(names.get(guess), 40),
              Blocks.value(row[guess]),
              Blocks.percent(share),
              numbered ? brief(row[guess]) : ""));
    }
    return Html.of("<tr><th>{}</th>{}</tr>\n", Blocks.label(names.get(truth), 24), cells);
  }

  private static String brief(long count) {
    return count < 10_000
        ? "" + count
        : count < 10_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
  }

  Html commonest() {
    List<List<?>> rows = new ArrayList<>();
    for (Pair pair : mixUps().stream().limit(PAIRS).toList()) {
      rows.add(
          List.of(
              pair.truth(),
              pair.guess(),
              pair.count(),
              share(pair.count(), examples(pair.truth()))));
    }
    return Html.join(
        Blocks.heading("Commonest confusions"),
        rows.isEmpty() ? Blocks.note("There are none.") : Html.NOTHING,
        Blocks.table(List.of("truth", "taken for", unit, "share of the truth"), rows));
  }

  Html perLabel() {
    List<List<?>> rows = new ArrayList<>();
    Comparator<String> worstFirst =
        Comparator.comparingDouble(
            label -> examples(label) == 0 ? 2 : (double) right(label) / (double) examples(label));
    for (String label : counts.keySet().stream().sorted(worstFirst).limit(MOST_IN_TABLE).toList()) {
      long right = right(label);
      long guessed = guesses.getOrDefault(label, 0L);
      rows.add(
          List.of(
              label,
              examples(label),
              guessed,
              share(right, examples(label)),
              share(right, guessed),
              share(2 * right, examples(label) + guessed)));
    }
    return Html.join(
        Blocks.heading("Each label"),
        Blocks.note(
            "Recall is the share of a label's ",
            unit,
            " that were found, precision the share of its"
                + " guesses that were right, and F1 their harmonic mean. The lowest recall comes first."),
        Blocks.table(List.of("label", unit, "guesses", "recall", "precision", "F1"), rows),
        Blocks.onlyFirst(rows.size(), counts.size(), "labels"));
  }

  private static Object share(long part, long whole) {
    return whole == 0 ? "–" : new Share((double) part / (double) whole);
  }
}
