package io.github.recognitron.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;

/** The rows of CSV and its relatives, without the empty ones. */
final class Delimited implements Rows {
  /** Commas come last because they also occur within the numbers of the other kinds. */
  static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');

  private static final int PREVIEW_CHARS = 1 << 18;
  private static final int PREVIEW_ROWS = 100;
  private static final Pattern SPACES = Pattern.compile("(?<!^#) ++"); // A comment mark is no cell.
  private static final Pattern HINT = Pattern.compile("sep=([\t;|,])\\R");

  private final Path file;
  private final Reader text;
  private final char separator;
  private final Iterator<Row> records;
  private long line;

  private Delimited(Path file, Reader text, char separator) {
    this.file = file;
    this.text = text;
    this.separator = separator;
    this.records =
        CsvReader.builder()
            .fieldSeparator(separator == ' ' ? '\t' : separator)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .trimWhitespacesAroundQuotes(true)
            .allowUnclosedQuote(false)
            .build(new Cells.Collector(), text)
            .iterator();
  }

  static Delimited open(Path file) throws IOException {
    return open(file, start -> choose(file, start));
  }

  /** Opens a file, choosing its separator from the start of its text unless that declares one. */
  static Delimited open(Path file, Function<String, Character> chooser) throws IOException {
    return open(file, TableFiles.open(file), chooser);
  }

  /** Does the same with the file's text, which it takes over. */
  static Delimited open(Path file, Reader text, Function<String, Character> chooser)
      throws IOException {
    try {
      StringWriter preview = new StringWriter();
      IOUtils.copyLarge(text, preview, 0, PREVIEW_CHARS);
      String start = preview.toString();
      var hint = HINT.matcher(start);
      boolean hinted = hint.lookingAt();
      return new Delimited(
          file,
          new SequenceReader(new StringReader(start.substring(hinted ? hint.end(1) : 0)), text),
          hinted ? hint.group(1).charAt(0) : chooser.apply(start));
    } catch (IOException e) {
      text.close();
      throw e;
    }
  }

  /** Opens text that is still arriving, waiting for only so many lines to choose its separator. */
  static Delimited live(InputStream in, Path name, int lines) throws IOException {
    BufferedReader text = new BufferedReader(TextFiles.openLive(in, name));
    text.mark(PREVIEW_CHARS);
    StringBuilder start = new StringBuilder();
    for (int left = lines, c;
        left > 0 && start.length() < PREVIEW_CHARS && (c = text.read()) >= 0; ) {
      start.append((char) c);
      left -= c == '\n' ? 1 : 0;
    }
    text.reset();
    return new Delimited(name, text, choose(name, start.toString()));
  }

  private static char choose(Path file, String start) {
    char best = ',';
    long most = 0;
    for (char separator : SEPARATORS) {
      long split =
          preview(file, start, separator).stream().filter(r -> r.cells().size() > 1).count();
      if (split > most) {
        best = separator;
        most = split;
      }
    }
    // Numerical programs write columns with only spaces between them.
    long spaced =
        preview(file, start, ' ').stream()
            .filter(row -> row.cells().stream().filter(Numbers::isPlain).limit(2).count() == 2)
            .count();
    return spaced > most ? ' ' : best;
  }

  /** Returns the first rows, as far as they make sense with this separator. */
  static List<Row> preview(Path file, String start, char separator) {
    List<Row> rows = new ArrayList<>();
    if (start.indexOf(separator) < 0) {
      return rows;
    }
    try (Rows source = new Delimited(file, new StringReader(start), separator)) {
      for (Row row; rows.size() < PREVIEW_ROWS && (row = source.next()) != null; ) {
        rows.add(row);
      }
      return rows;
    } catch (IOException e) {
      return rows;
    }
  }

  char separator() {
    return separator;
  }

  @Override
  public @Nullable Row next() throws IOException {
    try {
      while (records.hasNext()) {
        Row row = records.next();
        line = row.line();
        boolean lone = ((Cells) row.cells()).isLoneEmptyCell();
        if (separator == ' ') {
          String joined = String.join(" ", row.cells()).strip();
          row = new Row(line, List.of(SPACES.split(joined, TableFiles.MOST_COLUMNS)));
        }
        if (lone || row.extent() > 0) {
          return row;
        }
      }
      return null;
    } catch (UncheckedIOException e) {
      throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
    } catch (CsvParseException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      if (cause instanceof Error error) {
        throw error;
      }
      throw new IOException(
          file + ": the row after line " + line + " is not valid CSV: " + cause.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
