package io.github.recognitron.io;

import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column whose type is known only once it is all read. Until then a cell that is no number is
 * held as the position of its text, so that no cell takes more than a double.
 */
final class RawColumn {
  /** So few different numbers among words are names too, as in "2", "3", "more". */
  private static final int FEW = 12;

  private static final Pattern AMOUNT =
      Pattern.compile("[-+]?[$€£¥]\\h?-?[\\d.,]+|[-+]?\\d[\\d.,]*\\h?(?:[%$€£¥]|°?[a-zA-Z]{1,3})");

  private final Table table;
  private final int index;
  private final Map<String, Integer> codes = new HashMap<>();
  private final List<String> texts = new ArrayList<>();
  private final BitSet textRows = new BitSet();

  /** Where the first word stands, and why the first spoilt number is none. */
  private String firstWord = "";

  private @Nullable IOException firstFault;

  /** What stood for the missing cells of a column of numbers, before they became NaN. */
  private double[] gaps = new double[0];

  /** A column with its type, and the words that its values stand for. */
  record Typed(Column column, List<String> words) {}

  RawColumn(Table table, int index) {
    this.table = table;
    this.index = index;
  }

  /** Returns what stands for this column's cell of a row, which is the one at a position. */
  double read(Row row, int position) {
    double plain = table.plainNumber(row, index);
    if (Double.isFinite(plain)) {
      return plain;
    }
    String cell = row.cell(index);
    Integer code = codes.get(cell);
    if (code == null) {
      if (Numbers.isNumber(cell)) {
        try {
          return table.number(row, index);
        } catch (IOException e) {
          firstFault = firstFault == null ? e : firstFault;
        }
      } else if (firstWord.isEmpty() && !Numbers.isMissing(cell)) {
        firstWord = table.place(row, index) + ": " + Faults.quote(cell);
      }
      code = texts.size();
      codes.put(cell, code);
      texts.add(cell);
    }
    textRows.set(position);
    return code;
  }

  /**
   * Gives the column its type, and leaves its cells as a {@link Schema} holds them.
   *
   * @param cells what {@link #read} returned for each row
   * @param chosen the user's role, or null
   */
  Typed typed(ColumnView cells, @Nullable Role chosen) throws IOException {
    if (chosen == Role.WORD) {
      return asWords(cells, "");
    }
    if (firstWord.isEmpty() && chosen != Role.DATE) {
      if (firstFault != null) {
        throw firstFault;
      }
      gaps = textRows.stream().mapToDouble(cells::get).toArray();
      textRows.stream().forEach(row -> cells.set(row, Double.NaN));
      return new Typed(Column.of(name(), Role.NUMBER), List.of());
    }
    if (chosen == Role.NUMBER) {
      throw new IOException(firstWord + " is not a number");
    }
    List<String> words = texts.stream().filter(text -> !Numbers.isMissing(text)).toList();
    double[] numbers = numbers(cells);
    if (chosen == Role.DATE || (mostly(words, Dates::matches) && words.size() > numbers.length)) {
      return asDates(cells, words, numbers);
    }
    if (words.size() > FEW
        && mostly(words, word -> AMOUNT.matcher(word).matches())
        && haveOneUnit(words)) {
      throw new IOException(
          firstWord + " is a number with a unit; save plain numbers, or take it with --as-words");
    }
    if (numbers.length > 0 && !areNames(numbers, words.size(), cells)) {
      throw new IOException(
          firstWord
              + " is not a number, as other cells are; mend or empty it, take the column with"
              + " --as-words, or leave it out with --ignore");
    }
    return asWords(cells, numbers.length == 0 ? "" : "words and numbers are mixed");
  }

  /** Takes a column that was typed as numbers for words after all. */
  Typed asCodes(ColumnView cells) {
    int[] rows = textRows.stream().toArray();
    IntStream.range(0, rows.length).forEach(i -> cells.set(rows[i], gaps[i]));
    return asWords(cells, "");
  }

  /** Returns the different numbers among the cells, in order of first appearance. */
  private double[] numbers(ColumnView cells) {
    BitSet rows = (BitSet) textRows.clone();
    rows.flip(0, cells.size());
    return rows.stream().mapToDouble(cells::get).distinct().toArray();
  }

  private static boolean mostly(List<String> words, Predicate<String> test) {
    return words.stream().filter(test).count() > 0.8 * words.size();
  }

  private static boolean haveOneUnit(List<String> words) {
    return words.stream().map(word -> word.replaceAll("[-+\\d.,\\h]", "")).distinct().count() == 1;
  }

  /** A stray word among measurements is a fault, and must not turn them all into names. */
  private boolean areNames(double[] numbers, int words, ColumnView cells) {
    long worded = textRows.stream().filter(r -> !Numbers.isMissing(text(cells, r))).count();
    boolean whole = Arrays.stream(numbers).allMatch(number -> number == Math.rint(number));
    return words > numbers.length
        || ColumnNames.isNote(name())
        || (whole && ColumnNames.isId(name()))
        || (whole && (words > FEW || (numbers.length <= FEW && worded > 1)));
  }

  private String text(ColumnView cells, int row) {
    return texts.get((int) cells.get(row));
  }

  private Typed asWords(ColumnView cells, String reason) {
    List<String> spelt = spellings();
    Map<Double, String> numerals = new HashMap<>();
    Arrays.stream(numbers(cells)).forEach(number -> numerals.put(number, Schema.text(number)));
    TreeSet<String> distinct = new TreeSet<>(spelt);
    distinct.addAll(numerals.values());
    distinct.removeIf(RawColumn::isEmptyWord);
    List<String> words = List.copyOf(distinct);
    double[] ofTexts = spelt.stream().mapToDouble(word -> position(words, word)).toArray();
    Map<Double, Double> ofNumbers = new HashMap<>();
    numerals.forEach((number, word) -> ofNumbers.put(number, position(words, word)));
    for (int row = 0; row < cells.size(); row++) {
      double cell = cells.get(row);
      cells.set(
          row, textRows.get(row) ? ofTexts[(int) cell] : ofNumbers.getOrDefault(cell, Double.NaN));
    }
    return new Typed(new Column(name(), Role.WORD, reason), words);
  }

  private static double position(List<String> sorted, String word) {
    return isEmptyWord(word) ? Double.NaN : Collections.binarySearch(sorted, word);
  }

  /** "Gold" and "gold" are one word, but letter case may be all that tells short codes apart. */
  private List<String> spellings() {
    Map<String, String> first = new HashMap<>();
    return texts.stream()
        .map(Names::composed)
        .map(w -> w.length() <= 2 ? w : first.computeIfAbsent(w.toLowerCase(Locale.ROOT), key -> w))
        .toList();
  }

  /** Among words, "none" and "NA" may be answers. */
  private static boolean isEmptyWord(String cell) {
    return cell.isEmpty() || cell.equals("?");
  }

  private Typed asDates(ColumnView cells, List<String> words, double[] numbers) throws IOException {
    String stray =
        numbers.length > 0
            ? Schema.text(numbers[0])
            : words.stream().filter(word -> !Dates.matches(word)).findFirst().orElse("");
    String place = table.file() + ": " + table.describe(index);
    if (!stray.isEmpty()) {
      throw Faults.problem(
          place,
          Faults.quote(stray) + " is not a date; mend it, or take the column with --as-words");
    }
    List<DateOrder> readings =
        Arrays.stream(DateOrder.values())
            .filter(dates -> words.stream().noneMatch(word -> Double.isNaN(dates.seconds(word))))
            .toList();
    boolean ordered =
        readings.contains(DateOrder.DAY_FIRST) != readings.contains(DateOrder.MONTH_FIRST);
    if (!ordered && !readings.contains(DateOrder.PLAIN)) {
      throw Faults.problem(
          place,
          "its dates, such as "
              + Faults.quote(words.get(0))
              + ", do not show whether the day or the month is first; write them as 2024-12-31,"
              + " or take them with --as-words");
    }
    DateOrder dates = ordered ? readings.get(readings.size() - 1) : DateOrder.PLAIN;
    double[] seconds = texts.stream().mapToDouble(dates::seconds).toArray();
    textRows.stream().forEach(row -> cells.set(row, seconds[(int) cells.get(row)]));
    return new Typed(new Column(name(), Role.DATE, dates.reason), List.of());
  }

  private String name() {
    return table.names().get(index);
  }
}
