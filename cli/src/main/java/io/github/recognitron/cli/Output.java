package io.github.recognitron.cli;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import io.github.recognitron.sdk.ScoredSegment;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Prints results: as tables for people or, with {@code --json}, as one object a line and nothing
 * else. A command offers each result in both forms, and this prints the one that was asked for.
 */
final class Output {
  private final Console console;
  private final boolean json;
  private @Nullable JsonGenerator generator;

  Output(Console console, boolean json) {
    this.console = console;
    this.json = json;
  }

  /** Returns how results spell a constant. */
  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Returns an object for {@link #object}, from names and values in turn. */
  static Map<String, Object> fields(Object... namesAndValues) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      fields.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return fields;
  }

  boolean isJson() {
    return json;
  }

  /** With {@code --json}, prints an object of strings, numbers, booleans, lists and maps. */
  void object(Map<String, ?> fields) throws IOException {
    if (json) {
      if (generator == null) {
        generator =
            new JsonFactoryBuilder()
                .rootValueSeparator("")
                .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build()
                .createGenerator(console.out());
      }
      write(fields, generator);
      generator.flush();
      console.out().println();
    }
  }

  private static void write(@Nullable Object value, JsonGenerator generator) throws IOException {
    if (value instanceof Map<?, ?> map) {
      generator.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        generator.writeFieldName(String.valueOf(entry.getKey()));
        write(entry.getValue(), generator);
      }
      generator.writeEndObject();
    } else if (value instanceof List<?> list) {
      generator.writeStartArray();
      for (Object element : list) {
        write(element, generator);
      }
      generator.writeEndArray();
    } else {
      generator.writeObject(value);
    }
  }

  /** Without {@code --json}, prints a line of text. */
  void line(String text) {
    if (!json) {
      console.out().println(Console.printable(text));
    }
  }

  /** Without {@code --json}, prints aligned columns. Fractions get three decimals. */
  void table(List<String> header, List<? extends List<?>> rows) {
    if (json || rows.isEmpty()) {
      return;
    }
    List<List<String>> cells = new ArrayList<>(List.of(header));
    rows.forEach(row -> cells.add(row.stream().map(Output::cell).toList()));
    int[] widths = new int[header.size()];
    cells.forEach(row -> Arrays.setAll(widths, c -> Math.max(widths[c], row.get(c).length())));
    for (List<String> row : cells) {
      StringBuilder text = new StringBuilder();
      for (int c = 0; c < widths.length; c++) {
        String padding = " ".repeat(widths[c] - row.get(c).length());
        boolean numeric = rows.get(0).get(c) instanceof Number;
        text.append(numeric ? padding + row.get(c) : row.get(c) + padding).append("  ");
      }
      line(text.toString().stripTrailing());
    }
  }

  /** Prints named figures as a table of one row, and returns them for {@link #object}. */
  Map<String, Object> summary(Object... namesAndValues) {
    Map<String, Object> fields = fields(namesAndValues);
    table(List.copyOf(fields.keySet()), List.of(List.copyOf(fields.values())));
    return fields;
  }

  /** Prints a table after an empty line, and returns its rows as objects for {@link #object}. */
  List<Map<String, Object>> section(List<String> header, List<? extends List<?>> rows) {
    if (!rows.isEmpty()) {
      line("");
    }
    table(header, rows);
    List<Map<String, Object>> objects = new ArrayList<>();
    for (List<?> row : rows) {
      Map<String, Object> object = new LinkedHashMap<>();
      IntStream.range(0, header.size()).forEach(c -> object.put(header.get(c), row.get(c)));
      objects.add(object);
    }
    return objects;
  }

  /** Prints the segments of one recording. */
  void segments(String input, List<ScoredSegment> segments) throws IOException {
    line(input);
    var listed =
        section(
            List.of("start", "end", "label", "probability"),
            segments.stream()
                .map(s -> List.of(s.start(), s.end(), s.label(), s.probability()))
                .toList());
    object(fields("input", input, "segments", listed));
  }

  static String cell(@Nullable Object value) {
    return value instanceof Double number && Double.isFinite(number)
        ? decimals(number, 3)
        : String.valueOf(value);
  }

  /** Is several times as fast as String.format, which shows in a long table. */
  static String decimals(double number, int places) {
    return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
  }

  /** Sends what was printed on its way now, and returns whether anyone still reads it. */
  boolean flush() {
    return !console.out().checkError();
  }
}
