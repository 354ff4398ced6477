package io.github.recognitron.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * Prints results: as tables for people or, with {@code --json}, as one object a line and nothing
 * else. A command offers each result in both forms, and this prints the one that was asked for.
 */
final class Output {
  private final Console console;
  private @Nullable JsonFactory factory;

  @Option(names = "--json", description = "Print one JSON object a line.")
  private boolean json;

  Output(Console console) {
    this.console = console;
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
      factory = factory == null ? new JsonFactory() : factory;
      StringWriter line = new StringWriter();
      try (JsonGenerator generator = factory.createGenerator(line)) {
        write(fields, generator);
      }
      console.out().println(line);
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

  static String cell(@Nullable Object value) {
    return value instanceof Double number
        ? String.format(Locale.ROOT, "%.3f", number)
        : String.valueOf(value);
  }

  /** Reports an input that could not be read, in its place among the results. */
  void failure(String input, Exception problem) throws IOException {
    String message = Problems.describe(problem);
    object(fields("input", input, "error", message));
    console.message(message.contains(input) ? message : input + ": " + message);
  }

  /** Tells the user something that is not a result. */
  void message(String text) {
    console.message(text);
  }

  /** Sends what was printed on its way now, and returns whether anyone still reads it. */
  boolean flush() {
    return !console.out().checkError();
  }
}
