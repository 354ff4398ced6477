package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An input that would fill the heap is refused by its header, and costs no other its result. */
class SmallHeapTest {
  @TempDir Path folder;

  private void assertOnlyTheLargeOneIsRefused(String kind, Path good, Path large) throws Exception {
    Path model = folder.resolve("model");
    Run.done("train", kind, folder.resolve("data"), "-o", model);
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    List<String> command =
        Stream.of(
                java,
                "-Xmx128m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "recognize",
                model,
                good,
                large,
                good,
                "--json")
            .map(String::valueOf)
            .toList();
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    List<String> results =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();

    assertThat(process.waitFor()).isOne();
    assertThat(results).hasSize(3);
    assertThat(results.get(1)).contains("would take about", "-Xmx");
    assertThat(results.get(2)).isEqualTo(results.get(0)).contains("\"label");
  }

  @Test
  void aLongRecording() throws Exception {
    Path good = Samples.sound(folder.resolve("data/word/a.wav"), "ab", 1);
    Path large = Files.copy(good, folder.resolve("hour.wav"));
    try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
      sparse.setLength(2 * 8000 * 3600);
    }
    assertOnlyTheLargeOneIsRefused("words", good, large);
  }

  @Test
  void aLargePicture() throws Exception {
    Path good = Samples.halves(folder.resolve("data/images/a.png"), 0xe02020, 0x2020e0);
    Samples.halves(folder.resolve("data/masks/a.png"), 0, 0xffffff);
    Path large = folder.resolve("large.bmp");
    ImageIO.write(
        new BufferedImage(6000, 6000, BufferedImage.TYPE_BYTE_BINARY), "bmp", large.toFile());
    assertOnlyTheLargeOneIsRefused("pixels", good, large);
  }
}
