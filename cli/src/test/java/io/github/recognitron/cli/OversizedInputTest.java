package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file whose header says that it is too large is refused, and costs no other its result. */
class OversizedInputTest {
  @TempDir Path folder;

  private static void assertOnlyItIsRefused(Path model, Path good, Path huge) throws IOException {
    Run run = Run.of("recognize", model, good, huge, good, "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.objects())
        .extracting(result -> result.containsKey("error"))
        .containsExactly(false, true, false);
    assertThat(run.messages())
        .contains(huge.toString())
        .containsPattern("limit|would take")
        .doesNotContain("out of memory");
  }

  @Test
  void aRecordingOfManyHours() throws IOException {
    int bytes = 2_000_000_000;
    Path huge = Samples.sound(folder.resolve("day.wav"), "a", 1);
    ByteBuffer header = ByteBuffer.wrap(Files.readAllBytes(huge)).order(ByteOrder.LITTLE_ENDIAN);
    Files.write(huge, header.putInt(4, bytes + 36).putInt(40, bytes).array());
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(bytes + 44L);
    }
    assertOnlyItIsRefused(
        Samples.wordModel(folder, "second"), folder.resolve("words/first/0.wav"), huge);
  }

  @Test
  void aPictureOfManyMegapixels() throws IOException {
    Path good = Samples.halves(folder.resolve("cells/images/a.png"), 0xe02020, 0x2020e0);
    Samples.halves(folder.resolve("cells/masks/a.png"), 1, 2);
    ByteBuffer png =
        ByteBuffer.wrap(Files.readAllBytes(good)).putInt(16, 20_000).putInt(20, 20_000);
    CRC32 headerSum = new CRC32();
    headerSum.update(png.array(), 12, 17);
    Path huge =
        Files.write(
            folder.resolve("slide.png"), png.putInt(29, (int) headerSum.getValue()).array());
    assertOnlyItIsRefused(Samples.model("pixels", folder.resolve("cells")), good, huge);
  }
}
