package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The rows of Weka's ARFF, dense or sparse. A relational value stays one cell. */
final class Arff implements Rows {
  private final Lines lines;
  private final List<String> names = new ArrayList<>();

  /** What a sparse row leaves out: zero, or a nominal attribute's first value. */
  private final List<String> zeros = new ArrayList<>();

  private final BitSet nominal = new BitSet();
  private int relational = -1;

  private Arff(Lines lines) {
    this.lines = lines;
  }

  static boolean matches(Path file) {
    return Folders.extension(file).equals("arff");
  }

  static Arff open(Path file) throws IOException {
    Arff arff = new Arff(new Lines(file));
    try {
      arff.readHeader();
      return arff;
    } catch (IOException e) {
      arff.close();
      throw e;
    }
  }

  private void readHeader() throws IOException {
    boolean nested = false;
    for (Lines.Declaration line; (line = lines.declaration()) != null; ) {
      if (line.keyword().equals("@end")) {
        nested = false;
      } else if (line.keyword().equals("@attribute")) {
        Cursor cursor = new Cursor(line.rest());
        String name = cursor.value(" \t{");
        String type = cursor.rest();
        boolean opens = type.toLowerCase(Locale.ROOT).startsWith("relational");
        if (opens && relational >= 0) {
          throw lines.problem("there may be only one relational attribute");
        }
        if (!nested) {
          relational = opens ? names.size() : relational;
          declare(name, type);
        }
        nested |= opens;
      } else if (!line.keyword().equals("@relation")) {
        throw lines.problem(Faults.quote(line.keyword()) + " is not part of ARFF");
      }
    }
    if (names.isEmpty()) {
      throw lines.problem("no attribute is declared before @data");
    }
  }

  private void declare(String name, String type) throws IOException {
    if (names.size() == TableFiles.MOST_COLUMNS) {
      throw lines.problem("it passes the limit of " + TableFiles.MOST_COLUMNS + " attributes");
    }
    if (type.startsWith("{")) {
      nominal.set(names.size());
      zeros.add(new Cursor(type.substring(1)).value(",}"));
    } else if (type.matches("(?is)(numeric|real|integer|string|date|relational)\\b.*")) {
      zeros.add(type.matches("(?is)(numeric|real|integer).*") ? "0" : "?");
    } else {
      throw lines.problem(Faults.quote(name) + " has the unknown type " + Faults.quote(type));
    }
    names.add(name);
  }

  List<String> names() {
    return names;
  }

  /** Returns the position of the last nominal attribute, or -1. */
  int lastNominal() {
    return nominal.length() - 1;
  }

  boolean isNominal(int attribute) {
    return nominal.get(attribute);
  }

  /** Returns the position of the relational attribute, or -1. */
  int relational() {
    return relational;
  }

  @Override
  public @Nullable Row next() throws IOException {
    String line = lines.next();
    if (line == null) {
      return null;
    }
    return new Row(lines.number(), line.startsWith("{") ? sparse(line) : dense(line));
  }

  private List<String> dense(String line) throws IOException {
    List<String> cells = new ArrayList<>();
    Cursor cursor = new Cursor(line);
    do {
      if (cursor.take('{')) {
        break; // An instance's weight.
      }
      cells.add(cursor.value(",\t %"));
    } while (cells.size() <= names.size() && (cursor.take(',') || cursor.hasMore()));
    return cells;
  }

  private List<String> sparse(String line) throws IOException {
    List<String> cells = new ArrayList<>(zeros);
    Cursor cursor = new Cursor(line.substring(1));
    while (!cursor.take('}')) {
      String index = cursor.value(" \t,}");
      if (!index.matches("\\d{1,9}") || Integer.parseInt(index) >= cells.size()) {
        throw lines.problem("expected an attribute's index or '}', not " + Faults.quote(index));
      }
      cells.set(Integer.parseInt(index), cursor.value(",}"));
      cursor.take(',');
    }
    return cells;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  /** Reads the values in a line, which may be in either kind of quotes, with backslash escapes. */
  private final class Cursor {
    private final String text;
    private int at;

    Cursor(String text) {
      this.text = text;
    }

    boolean hasMore() {
      while (at < text.length() && text.charAt(at) <= ' ') {
        at++;
      }
      return at < text.length() && text.charAt(at) != '%';
    }

    boolean take(char wanted) {
      boolean found = hasMore() && text.charAt(at) == wanted;
      at += found ? 1 : 0;
      return found;
    }

    String rest() {
      return text.substring(at).strip();
    }

    String value(String stops) throws IOException {
      if (take('\'') || take('"')) {
        return quoted(text.charAt(at - 1));
      }
      int start = at;
      while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
        at++;
      }
      return text.substring(start, at).strip();
    }

    private String quoted(char quote) throws IOException {
      StringBuilder value = new StringBuilder();
      while (at < text.length()) {
        char c = text.charAt(at++);
        if (c == quote) {
          return value.toString().strip();
        }
        if (c == '\\' && at < text.length()) {
          c = text.charAt(at++);
          c = "nrt".indexOf(c) < 0 ? c : "\n\r\t".charAt("nrt".indexOf(c));
        }
        value.append(c);
      }
      throw lines.problem("a quote is never closed");
    }
  }
}
