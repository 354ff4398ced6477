package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.Reader;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * PHYLIP's distance matrix. A name is the first word of its line and any further words that are not
 * numbers, so it may be of any length and hold spaces. A long row may go on over more lines.
 */
final class PhylipMatrix {
  private static final Pattern SPACE = Pattern.compile("\\p{javaWhitespace}+");

  private final LineNumberReader in;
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
          "line %d: %s", Math.max(1, file.in.getLineNumber()), String.valueOf(e.getMessage()));
    }
  }

  private DistanceMatrix readMatrix() throws IOException {
    Require.that(
        nextLine() && words.size() == 1 && words.get(0).matches("[0-9]{1,9}"),
        "a PHYLIP matrix starts with the number of items, alone on its line");
    int items = Integer.parseInt(words.get(0));
    DistanceMatrix.checkSize(items);
    MatrixBuilder builder = new MatrixBuilder();
    for (int i = 0; i < items; i++) {
      Require.that(nextLine(), "the file ends after %d of its %d items", i, items);
      int end = endOfName(words);
      String name = String.join(" ", words.subList(0, end));
      int given = words.size() - end;
      int width = i > 0 ? builder.nextWidth() : given > 1 ? items : given;
      builder.add(name, readRow(name, end, width));
    }
    Require.that(!nextLine(), "more follows the last of the %d items", items);
    return builder.build();
  }

  private double[] readRow(String name, int from, int width) throws IOException {
    double[] row = new double[width];
    int at = from;
    for (int j = 0; j < width; j++) {
      if (at == words.size()) {
        if (!nextLine() || Double.isNaN(Decimals.parse(words.get(0)))) {
          throw Require.failure("'%s' has %d distances, not %d", name, j, width);
        }
        at = 0;
      }
      String word = words.get(at++);
      row[j] = Decimals.parse(word);
      if (Double.isNaN(row[j])) {
        throw new IllegalArgumentException(Decimals.fault(word));
      }
    }
    Require.that(at == words.size(), "'%s' has more than %d distances", name, width);
    return row;
  }

  private boolean nextLine() throws IOException {
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      if (!line.isBlank()) {
        words = wordsOf(line);
        return true;
      }
    }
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
          String.join(" ", words.subList(0, endOfName(words))).equals(name),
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
