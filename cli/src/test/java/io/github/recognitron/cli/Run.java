package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command, which must never show a stack trace. */
record Run(int status, String out, String messages) {
  static Run of(Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(InputStream.nullInputStream(), out, err, words);
    assertThat(err.toString(UTF_8)).doesNotContain("Exception", "\tat ");
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Run done(Object... args) {
    Run run = of(args);
    assertThat(run.status()).as(run.messages()).isZero();
    return run;
  }

  List<String> lines() {
    return out.lines().toList();
  }

  /** Reads each line as one JSON object, with its fields in order. */
  List<Map<String, Object>> objects() throws IOException {
    List<Map<String, Object>> objects = new ArrayList<>();
    for (String line : lines()) {
      try (JsonParser parser = new JsonFactory().createParser(line)) {
        assertThat(parser.nextToken()).isEqualTo(JsonToken.START_OBJECT);
        objects.add(fields(parser));
        assertThat(parser.nextToken()).isNull();
      }
    }
    return objects;
  }

  Map<String, Object> object() throws IOException {
    assertThat(lines()).hasSize(1);
    return objects().get(0);
  }

  private static Map<String, Object> fields(JsonParser parser) throws IOException {
    Map<String, Object> fields = new LinkedHashMap<>();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String name = parser.currentName();
      parser.nextToken();
      fields.put(name, value(parser));
    }
    return fields;
  }

  private static Object value(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_ARRAY) {
      List<Object> list = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        list.add(value(parser));
      }
      return list;
    }
    if (token == JsonToken.START_OBJECT) {
      return fields(parser);
    }
    return token.isNumeric()
        ? parser.getNumberValue()
        : token.isBoolean() ? parser.getBooleanValue() : parser.getText();
  }
}
