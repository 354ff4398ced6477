package io.github.recognitron.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the numbers of one file. {@code 1,234} and {@code 1.234} may each be about one or about a
 * thousand, so the file's other numbers decide, and failing those its separator.
 */
final class Numbers {
  /** For formats whose decimal mark is always a point. */
  static final Numbers POINT = new Numbers(true, false, '.');

  private static final Set<String> MISSING =
      Set.of("", "?", "nan", "-nan", "na", "n/a", "#n/a", "null", "none");
  private static final Pattern INFINITE = Pattern.compile("(?i)[-+]?(inf(inity)?|∞)");
  private static final Pattern WITH_POINT = grouped(",", "\\.");
  private static final Pattern WITH_COMMA = grouped(".", ",");
  private static final int LONGEST = 400;
  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  private final boolean pointSeen;
  private final boolean commaSeen;
  private final char usualMark;

  private Numbers(boolean pointSeen, boolean commaSeen, char usualMark) {
    this.pointSeen = pointSeen;
    this.commaSeen = commaSeen;
    this.usualMark = usualMark;
  }

  private static Pattern grouped(String thousands, String mark) {
    String whole = "(\\d*+|[1-9]\\d{0,2}([" + thousands + "'’\u00a0\u202f ]\\d{3})++)";
    return Pattern.compile(
        "[-+−]?(?=" + mark + "?\\d)" + whole + "(" + mark + "\\d*+)?([eE][-+]?\\d++)?");
  }

  /** Learns the decimal mark from the cells that can be read in only one way. */
  static Numbers of(List<Row> rows, char separator) {
    boolean point = false;
    boolean comma = false;
    for (Row row : rows) {
      if (row.cells() instanceof Cells cells
          && (point || !cells.has('.'))
          && (comma || !cells.has(','))) {
        continue;
      }
      for (String cell : row.cells()) {
        point |= !point && cell.contains(".") && fits(WITH_POINT, cell) && !fits(WITH_COMMA, cell);
        comma |= !comma && cell.contains(",") && fits(WITH_COMMA, cell) && !fits(WITH_POINT, cell);
      }
    }
    return new Numbers(point, comma, separator == ';' ? ',' : '.');
  }

  static boolean isMissing(String cell) {
    return cell.length() <= 4 && MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  static boolean isNumber(String cell) {
    return isPlain(cell)
        || fits(WITH_POINT, cell)
        || fits(WITH_COMMA, cell)
        || fits(INFINITE, cell);
  }

  static boolean isText(String cell) {
    return !isMissing(cell) && !isNumber(cell);
  }

  /** Tells whether the cell is a number as programs write them. */
  static boolean isPlain(String cell) {
    return !Double.isNaN(plain(cell, '.'));
  }

  /**
   * Returns a finite value, or NaN for one that is missing.
   *
   * @throws NumberFormatException with a message for the user
   */
  double parse(String cell) {
    double value = plain(cell, mark());
    if (Double.isNaN(value) && !isMissing(cell)) {
      value = styled(cell);
    }
    if (Double.isInfinite(value)) {
      throw new NumberFormatException(Faults.quote(cell) + " is not finite");
    }
    return value;
  }

  private double styled(String cell) {
    boolean point = fits(WITH_POINT, cell);
    boolean comma = fits(WITH_COMMA, cell);
    if (!point && !comma) {
      if (fits(INFINITE, cell)) {
        return Double.POSITIVE_INFINITY;
      }
      throw new NumberFormatException(Faults.quote(cell) + " is not a number");
    }
    char written = cell.indexOf('.') >= 0 ? '.' : ',';
    if (point && comma && cell.indexOf(written) >= 0) {
      if (!isDecimal(written) && !pointSeen && !commaSeen) {
        throw new NumberFormatException(
            Faults.quote(cell)
                + " may hold a decimal mark or a thousands separator; save the table with commas"
                + " between cells, decimal points and no thousands separators");
      }
      point = isDecimal(written) == (written == '.');
    }
    String digits = cell.replace('−', '-').replaceAll(point ? "[^-\\deE.]" : "[^-\\deE,]", "");
    return JavaDoubleParser.parseDouble(digits.replace(',', '.'));
  }

  private boolean isDecimal(char mark) {
    if (pointSeen || commaSeen) {
      return mark == '.' ? pointSeen : commaSeen;
    }
    return mark == usualMark;
  }

  /** Returns this file's decimal mark: the point, if it has both. */
  char mark() {
    return isDecimal('.') ? '.' : ',';
  }

  /**
   * Returns a number as programs write them, with this decimal mark, or else NaN. Java's own syntax
   * is wider: it takes {@code 1f} and {@code 0x1p3} for numbers.
   */
  static double plain(char[] text, int from, int to, char mark) {
    boolean negative = from < to && text[from] == '-';
    int start = negative || (from < to && text[from] == '+') ? from + 1 : from;
    long digits = 0;
    int point = -1;
    int end = start;
    for (; end < to; end++) {
      int digit = text[end] - '0';
      if (digit >= 0 && digit <= 9) {
        digits = 10 * digits + digit;
      } else if (text[end] == mark && point < 0) {
        point = end;
      } else {
        break;
      }
    }
    int count = end - start - (point < 0 ? 0 : 1);
    if (count == 0) {
      return Double.NaN;
    }
    if (end < to || count >= POWERS_OF_TEN.length) {
      return to - from <= LONGEST && isExponent(text, end, to)
          ? rounded(text, from, to, mark)
          : Double.NaN;
    }
    // The digits and the power of ten are both exact, so their quotient is rounded correctly.
    double value = point < 0 ? (double) digits : digits / POWERS_OF_TEN[to - 1 - point];
    return negative ? -value : value;
  }

  /** Tells whether a range is empty, or is such as {@code e-05}. */
  private static boolean isExponent(char[] text, int from, int to) {
    if (to - from < 2 || (text[from] != 'e' && text[from] != 'E')) {
      return from == to;
    }
    int start = text[from + 1] == '-' || text[from + 1] == '+' ? from + 2 : from + 1;
    int end = start;
    while (end < to && text[end] >= '0' && text[end] <= '9') {
      end++;
    }
    return start < end && end == to;
  }

  private static double rounded(char[] text, int from, int to, char mark) {
    return mark == '.'
        ? JavaDoubleParser.parseDouble(text, from, to - from)
        : JavaDoubleParser.parseDouble(new String(text, from, to - from).replace(mark, '.'));
  }

  private static double plain(String cell, char mark) {
    return cell.length() > LONGEST ? Double.NaN : plain(cell.toCharArray(), 0, cell.length(), mark);
  }

  private static boolean fits(Pattern pattern, String cell) {
    return cell.length() <= LONGEST && pattern.matcher(cell).matches();
  }
}
