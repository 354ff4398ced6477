package io.github.recognitron.core.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  /** Begins to write a file, says so, and never ends. */
  static final class EndlessSave {
    private EndlessSave() {}

    public static void main(String[] args) throws IOException {
      AtomicFile.write(
          Path.of(args[0]),
          out -> {
            System.out.println("writing");
            while (true) {
              LockSupport.park();
            }
          });
    }
  }

  @Test
  void aFullDiskNamesTheFileAndLeavesTheOldOne() throws IOException {
    Path file = Files.writeString(folder.resolve("mask.png"), "old");
    assertThatIOException()
        .isThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      throw new IOException(
                          "I/O error writing PNG", new IOException("No space left on device"));
                    }))
        .withMessage("cannot write " + file + ": No space left on device");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("mask.png");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be asked to stop there")
  void aSaveThatIsStoppedLeavesNothing() throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    Process saver =
        new ProcessBuilder(
                java,
                "-cp",
                classPath,
                EndlessSave.class.getName(),
                folder.resolve("model").toString())
            .start();
    try {
      assertThat(saver.inputReader().readLine()).isEqualTo("writing");
      assertThat(folder).isNotEmptyDirectory();
    } finally {
      saver.destroy();
      saver.waitFor();
    }
    assertThat(folder).isEmptyDirectory();
  }
}
