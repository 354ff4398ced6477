package io.github.recognitron.trees.cluster;

import java.math.BigDecimal;
import java.util.Locale;

/** Numbers as tree and matrix files spell them. */
final class Decimals {
  private Decimals() {}

  /** Returns the value, or NaN unless the text is a finite number in decimal notation. */
  static double parse(String text) {
    boolean hasDigit = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9') {
        hasDigit = true;
      } else if (".+-eE".indexOf(c) < 0) {
        return Double.NaN;
      }
    }
    try {
      double value = hasDigit ? Double.parseDouble(text) : Double.NaN;
      // Adding 0 turns -0 into 0.
      return Double.isFinite(value) ? value + 0.0 : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** Says what is wrong with a text that is not a number. */
  static String fault(String text) {
    return String.format(
        Locale.ROOT,
        "'%.40s' is not a number%s",
        text,
        text.contains(",") ? ": write it with a decimal point and no commas" : "");
  }

  /** Returns text that reads back as exactly this value. */
  static String write(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
