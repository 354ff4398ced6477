package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartTest {
  @TempDir Path folder;

  private static boolean isSmall(Object... args) {
    return Start.isSmall(Stream.of(args).map(String::valueOf).toList());
  }

  @Test
  void commandsWithoutHeavyArithmeticAreSmall() {
    assertThat(isSmall()).isTrue();
    assertThat(isSmall("train", "--help")).isTrue();
    assertThat(isSmall("tree", folder)).isTrue();
    assertThat(isSmall("demo")).isFalse();
    assertThat(isSmall("--version")).isFalse();
  }

  @Test
  void recognitionIsSmallWhileItsInputsAre() throws IOException {
    Path model = Files.write(folder.resolve("model"), new byte[(int) Start.SMALL_BYTES]);
    Path half = Files.write(folder.resolve("half"), new byte[(int) Start.SMALL_BYTES / 2]);
    assertThat(isSmall("recognize", model, half, "missing", "--json")).isTrue();
    assertThat(isSmall("recognize", model, half, half)).isFalse();
    assertThat(isSmall("recognize", model, half, folder)).isFalse();
  }

  @Test
  void everyRehearsedCommandSucceeds() throws IOException {
    assertThat(Rehearsal.run(folder)).isEmpty();
  }
}
