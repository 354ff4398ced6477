package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartUpTest {
  @TempDir Path folder;

  private static boolean isSmall(Path... inputs) {
    return KernelRule.LEARNING.isSmall(List.of(inputs));
  }

  @Test
  void workIsSmallWhileItsInputsAre() throws IOException {
    byte[] bytes = new byte[3 << 20];
    Path half = Files.write(folder.resolve("half"), bytes);
    assertThat(isSmall(half, folder.resolve("missing"))).isTrue();
    assertThat(isSmall(folder)).isTrue();
    assertThat(isSmall(half, folder)).isFalse();
  }

  @Test
  void everyRehearsedCommandSucceeds() throws IOException {
    assertThat(Rehearsal.run(folder)).isEmpty();
  }
}
