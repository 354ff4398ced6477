package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Mask;
import io.github.recognitron.io.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PixelKindTest {
  @TempDir static Path folder;

  private static Path model;
  private static Path image;

  private static Path halves(String name, int left, int right) throws IOException {
    return Samples.halves(folder.resolve(name), left, right);
  }

  @BeforeAll
  static void train() throws IOException {
    image = halves("data/images/a.png", 0xe02020, 0x2020e0);
    halves("data/masks/a.png", 0x00ff00, 0x123456);
    model = folder.resolve("model");
    assertThat(Run.of("train", "pixels", folder.resolve("data"), "-o", model).status()).isZero();
  }

  @Test
  void writesAMaskInTheTrainingColoursAndReportsABadInputInItsPlace() throws IOException {
    Run run =
        Run.of(
            "recognize",
            model,
            folder.resolve("missing.png"),
            image,
            "--masks",
            folder.resolve("out/new"),
            "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.lines().get(0)).contains("missing.png", "\"error\"");
    assertThat(run.lines().get(1)).contains("{\"label\":\"#123456\",\"pixels\":16,\"share\":0.5}");
    Mask mask = ImageFiles.readMask(folder.resolve("out/new/a.png"));
    assertThat(List.of(mask.colour(0, 0), mask.colour(7, 3))).containsExactly(0x00ff00, 0x123456);
  }

  @Test
  void evaluatesOnlyLabelledPixelsAndCountsAnUntaughtColourAsWrong() throws IOException {
    halves("test/images/b.png", 0xe02020, 0x2020e0);
    halves("test/masks/b.png", 0x00ff00, Mask.UNLABELLED);
    halves("test/images/c.png", 0xe02020, 0x2020e0);
    halves("test/masks/c.png", Mask.UNLABELLED, 0xffffff);
    assertThat(Run.of("evaluate", model, folder.resolve("test"), "--json").lines().get(0))
        .contains("\"pixels\":32,\"accuracy\":0.5");
    assertThat(
            Run.done("evaluate", model, folder.resolve("test"), "--ignore", "255", "--json").out())
        .contains("\"pixels\":16,\"accuracy\":1.0");
  }

  @Test
  void masksReplaceNeitherAnImageNorEachOther() throws IOException {
    byte[] before = Files.readAllBytes(image);
    assertThat(
            Run.of("recognize", model, image, "--masks", folder.resolve("data/masks/../images"))
                .messages())
        .contains("already uses that file");
    assertThat(Files.readAllBytes(image)).isEqualTo(before);
    assertThat(
            Run.of(
                    "recognize",
                    model,
                    image,
                    halves("other/a.png", 0, 0),
                    "--masks",
                    folder.resolve("twins"))
                .messages())
        .contains("would both be written to");
    assertThat(folder.resolve("twins")).doesNotExist();
  }
}
