package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * PHYLIP's distance matrix. A name is the first word of its line and any further words that are not
 * numbers, so it may be of any length and hold spaces. In the strict form it is the first ten
 * characters. A long row may go on over more lines.
 */
final class PhylipMatrix {
  private static final Pattern SPACE = Pattern.compile("\\p{javaWhitespace}+");

  private static final Pattern DISTANCE = Pattern.compile("\\d\\.\\d\\d");
  private static final Pattern NUMBERED_NAME = Pattern.compile("[^\\s.]+( [^\\s.]+)* \\d+ +");
  private static final int NAME_WIDTH = 10;

  private final LineNumberReader in;
  private String line = "";
  private int lineNumber;
  private List<String> words = List.of();

  private PhylipMatrix(Reader in) {
    this.in = new LineNumberReader(in);
  }

  static DistanceMatrix read(Reader in) throws IOException {
    PhylipMatrix file = new PhylipMatrix(in);
    try {
      return file.readMatrix();
    } catch (IllegalArgumentException e) {
      throw Require.failure(
          "line %d: %s", Math.max(1, file.lineNumber), String.valueOf(e.getMessage()));
    }
  }

  private DistanceMatrix readMatrix() throws IOException {
    Require.that(
        nextLine() && words.size() == 1 && words.get(0).matches("[0-9]{1,9}"),
        "a PHYLIP matrix starts with the number of items, alone on its line");
    int items = Integer.parseInt(words.get(0));
    MatrixBuilder builder = new MatrixBuilder(items);
    nextLine();
    for (int i = 0; i < items; i++) {
      Require.that(!words.isEmpty(), "the file ends after %d of its %d items", i, items);
      readItem(builder);
    }
    lineNumber = in.getLineNumber();
    Require.that(words.isEmpty(), "more follows the last of the %d items", items);
    return builder.build();
  }

  /** Reads from the present line, and moves to the one after the item. */
  private void readItem(MatrixBuilder builder) throws IOException {
    lineNumber = in.getLineNumber();
    boolean strict = hasStrictName();
    int end = endOfName(words);
    String name =
        strict ? line.substring(0, NAME_WIDTH).strip() : String.join(" ", words.subList(0, end));
    List<String> row =
        new ArrayList<>(
            strict ? wordsOf(line.substring(NAME_WIDTH)) : words.subList(end, words.size()));
    boolean mayWrap = builder.size() > 0 || row.size() > 1;
    while (nextLine()
        && mayWrap
        && row.size() + words.size() <= builder.nextWidth()
        && !Double.isNaN(Decimals.parse(words.get(0)))) {
      row.addAll(words);
    }
    builder.add(name, row.stream().mapToDouble(PhylipMatrix::distance).toArray());
  }

  /** Such a name runs into its first distance, or ends in a number and is padded. */
  private boolean hasStrictName() {
    if (line.length() <= NAME_WIDTH) {
      return false;
    }
    String name = line.substring(0, NAME_WIDTH);
    String rest = line.substring(NAME_WIDTH);
    boolean runsOn =
        !name.endsWith(" ")
            && DISTANCE.matcher(rest).lookingAt()
            && String.join(" ", words.subList(0, endOfName(words))).length() > NAME_WIDTH;
    return runsOn
        || (NUMBERED_NAME.matcher(name).matches()
            && DISTANCE.matcher(rest.strip()).lookingAt()
            && rest.startsWith(" "));
  }

  private static double distance(String word) {
    double distance = Decimals.parse(word);
    if (Double.isNaN(distance)) {
      throw new IllegalArgumentException(Decimals.fault(word));
    }
    return distance;
  }

  /** Moves to the next line that is not blank. At the end of the file there are no words. */
  private boolean nextLine() throws IOException {
    for (String next; (next = in.readLine()) != null; ) {
      if (!next.isBlank()) {
        line = next;
        words = wordsOf(next);
        return true;
      }
    }
    words = List.of();
    return false;
  }

  private static List<String> wordsOf(String line) {
    return List.of(SPACE.split(line.strip(), -1));
  }

  /** A word with a decimal comma ends the name too, so that it is refused as a distance. */
  private static int endOfName(List<String> words) {
    int end = 1;
    while (end < words.size() && Double.isNaN(Decimals.parse(words.get(end).replace(',', '.')))) {
      end++;
    }
    return end;
  }

  static void write(DistanceMatrix matrix, Appendable out) throws IOException {
    for (String name : matrix.names()) {
      List<String> words = wordsOf(name);
      Require.that(
          String.join(" ", words.subList(0, endOfName(words))).equals(name)
              && !DISTANCE.matcher(name.substring(Math.min(name.length(), NAME_WIDTH))).lookingAt(),
          "the name '%s' would not read back from PHYLIP: write TSV instead",
          name);
    }
    out.append(Integer.toString(matrix.size())).append('\n');
    for (int i = 0; i < matrix.size(); i++) {
      // PHYLIP's own programs take the first ten characters as the name.
      out.append(String.format(Locale.ROOT, "%-10s", matrix.names().get(i)));
      for (int j = 0; j < matrix.size(); j++) {
        out.append(' ').append(Decimals.write(matrix.get(i, j)));
      }
      out.append('\n');
    }
  }
}
