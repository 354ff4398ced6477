package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.io.TempDir;

/** A folder for each test, and short ways to fill it. */
abstract class Scratch {
  @TempDir Path folder;

  Path write(String name, byte[] content) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, content);
  }

  Path write(String name, String text) throws IOException {
    return write(name, text, UTF_8);
  }

  Path write(String name, String text, Charset charset) throws IOException {
    return write(name, text.getBytes(charset));
  }

  static void assertRefused(ThrowingCallable reading, String... words) {
    assertThatThrownBy(reading).isInstanceOf(IOException.class).hasMessageContainingAll(words);
  }

  /** Returns each item as its values and label, or as its error from the line number on. */
  static <T> List<String> describe(List<Item<T>> items) {
    List<String> lines = new ArrayList<>();
    for (Item<T> item : items) {
      try {
        String values = Arrays.deepToString(new Object[] {item.input()});
        lines.add(values.substring(1, values.length() - 1) + item.label().orElse(""));
      } catch (IOException e) {
        lines.add(e.getMessage().replaceFirst("^.*?\\.[a-zA-Z]+:", "!"));
      }
    }
    return lines;
  }
}
