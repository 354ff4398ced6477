package io.github.recognitron.io;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The lines of ARFF and .ts files, without space around them, comments or empty ones. */
final class Lines implements Closeable {
  private final Path file;
  private final BufferedReader reader;
  private long number;

  Lines(Path file) throws IOException {
    this.file = file;
    this.reader = new BufferedReader(TableFiles.open(file));
  }

  @Nullable String next() throws IOException {
    for (String line; (line = reader.readLine()) != null; ) {
      number++;
      String text = Names.strip(line);
      if (!text.isEmpty() && text.charAt(0) != '%' && text.charAt(0) != '#') {
        return text;
      }
    }
    return null;
  }

  /** Returns the next declaration's keyword, in lower case, and its rest; null at the data. */
  @Nullable Declaration declaration() throws IOException {
    String line = next();
    if (line == null) {
      throw Faults.problem(file, "it has no @data line");
    }
    if (!line.startsWith("@")) {
      throw problem("expected a line that starts with @ before @data, not " + Faults.quote(line));
    }
    String[] words = line.split("\\s+", 2);
    String keyword = words[0].toLowerCase(Locale.ROOT);
    return keyword.equals("@data")
        ? null
        : new Declaration(keyword, words.length > 1 ? words[1] : "");
  }

  long number() {
    return number;
  }

  IOException problem(String cause) {
    return Faults.problem(Faults.line(file, number), cause);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  record Declaration(String keyword, String rest) {}
}
