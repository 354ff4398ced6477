package io.github.recognitron.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints tables a line at a time, so that a long run shows its progress. */
public final class Markdown {
  private Markdown() {}

  /** Starts a table. */
  public static void head(String... titles) {
    row((Object[]) titles);
    System.out.println("|---".repeat(titles.length) + "|");
  }

  /** Prints a line of the table. */
  public static void row(Object... cells) {
    System.out.println(
        Stream.of(cells)
            .map(cell -> cell.toString().replaceAll("[|\\s]+", " "))
            .collect(Collectors.joining(" | ", "| ", " |")));
  }

  /** Writes a share as a percentage. */
  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }

  /** Writes a number to three significant digits. */
  public static String rounded(double value) {
    return Double.isFinite(value)
        ? new BigDecimal(value, new MathContext(3)).toPlainString()
        : String.valueOf(value);
  }
}
