package io.github.recognitron.core.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.ModelFileException.Reason;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
  private static final Sequence RAMP = Sequence.of(1, 2, 3);

  @TempDir Path folder;

  private record Own(String partName, Consumer<PartWriter> fields) implements Part {
    @Override
    public void save(PartWriter out) {
      fields.accept(out);
    }
  }

  private static byte[] bytes(Part part) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ModelFile.save(part, out);
    return out.toByteArray();
  }

  private static void assertRefused(byte[] file, Reason reason, String message) {
    assertThatThrownBy(() -> ModelFile.load(new ByteArrayInputStream(file), Object.class))
        .hasMessageContaining(message)
        .isInstanceOfSatisfying(
            ModelFileException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }

  @Test
  void readsBackSharedPartsAsOneObject() throws IOException {
    Path file = folder.resolve("m");
    ModelFile.save(Categories.of(List.of("да", "<b>"), List.of(RAMP, RAMP)), file);

    Categories<Sequence> loaded = ModelFile.load(file, Categories.class);

    assertThat(loaded.labels()).containsExactly("да", "<b>");
    assertThat(loaded.prototype(0)).isEqualTo(RAMP).isSameAs(loaded.prototype(1));
  }

  @Test
  void tellsCutFromDamagedFromTooNew() throws IOException {
    byte[] whole = bytes(RAMP);
    for (int length = 0; length < whole.length; length++) {
      assertRefused(Arrays.copyOf(whole, length), Reason.CUT_SHORT, "cut short");
    }
    for (int bit = 0; bit < 8 * whole.length; bit++) {
      byte[] flipped = whole.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      assertRefused(flipped, bit < 64 ? Reason.NOT_A_MODEL : Reason.DAMAGED, "the stream is");
    }
    ByteBuffer later = ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).putInt(8, 99);
    CRC32C crc = new CRC32C();
    crc.update(whole, 0, 20);
    assertRefused(later.putInt(20, (int) crc.getValue()).array(), Reason.TOO_NEW, "later release");
  }

  @Test
  void ownPartsNeedTheirCatalog() throws IOException {
    byte[] file = bytes(new Own("java.lang.Thread", out -> out.writeLong(7)));

    assertRefused(file, Reason.INVALID, "knows the part 'java.lang.Thread'");
    Long loaded =
        ModelFile.load(new ByteArrayInputStream(file), Long.class, (n, in) -> in.readLong());
    assertThat(loaded).isEqualTo(7);
  }

  @Test
  void refusesHugeLengthsAndDeepNestingAtOnce() throws IOException {
    assertRefused(
        bytes(new Own("categories", out -> out.writeInt(Integer.MAX_VALUE))),
        Reason.INVALID,
        "past the end");
    Part nested = RAMP;
    for (int depth = 0; depth < 100; depth++) {
      nested = Categories.of(List.of("a"), List.of(nested));
    }
    assertRefused(bytes(nested), Reason.INVALID, "nested");
  }

  @Test
  void aFailedSaveLeavesTheOldFileWhole() throws IOException {
    Path file = folder.resolve("m");
    ModelFile.save(RAMP, file);

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("No space");
    assertThatThrownBy(() -> ModelFile.save(new Own("x", out -> out.write(new Object())), file))
        .hasMessageContaining("cannot be saved");

    assertThat(file).hasBinaryContent(bytes(RAMP));
    assertThat(folder.toFile().list()).containsExactly("m");
  }
}
