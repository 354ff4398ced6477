package io.github.recognitron.core.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.codec.ModelFileException.Reason;
import io.github.recognitron.core.internal.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.apache.commons.codec.digest.PureJavaCrc32C;

/**
 * Saves a whole recogniser in one versioned, checksummed file, and loads it again.
 *
 * <p>The header is the eight bytes {@code RCGNTRON} and four little-endian ints: the format
 * version, the length of the content, its CRC-32 (in version 1, its CRC-32C), and the CRC-32C of
 * the header so far. The content is the release that wrote the file, then one {@link Part}.
 */
public final class ModelFile {
  static final int MOST_BYTES = 1 << 30;

  private static final int VERSION = 2;
  private static final byte[] MAGIC = "RCGNTRON".getBytes(UTF_8);
  private static final int HEADER_BYTES = MAGIC.length + 4 * Integer.BYTES;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Content(int version, byte[] bytes) {}

  private ModelFile() {}

  /** Replaces the file in one step, so that a failed save leaves the old one whole. */
  public static void save(Part model, Path file) throws IOException {
    AtomicFile.write(file, out -> save(model, out));
  }

  /** Writes the model to the stream, and leaves it open. */
  public static void save(Part model, OutputStream out) throws IOException {
    String release = ModelFile.class.getPackage().getImplementationVersion();
    byte[] content =
        new PartWriter().write(release == null ? "unreleased" : release).write(model).toBytes();
    ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    header.put(MAGIC).putInt(VERSION).putInt(content.length);
    header.putInt(checksum(VERSION, content));
    header.putInt(checksum(castagnoli(), header.array(), header.position()));
    out.write(header.array());
    out.write(content);
    out.flush();
  }

  /**
   * Loads a model of the given type.
   *
   * @param own catalogs of your own parts, beside those that the service loader finds
   * @throws ModelFileException if the file is not a whole model of that type
   */
  public static <T> T load(Path file, Class<? super T> type, PartCatalog... own)
      throws IOException {
    if (Files.isDirectory(file)) {
      throw new ModelFileException(Reason.NOT_A_MODEL, file + " is a folder, not a model file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return decode(content(in, file.toString()), file.toString(), type, own);
    }
  }

  /** Loads a model as from a file. Reads no further than its end, and leaves the stream open. */
  public static <T> T load(InputStream in, Class<? super T> type, PartCatalog... own)
      throws IOException {
    return decode(content(in, "the stream"), "the stream", type, own);
  }

  /** Returns whether a file is empty or starts as a model file does, whole or not. */
  public static boolean looksLikeOne(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return startsWell(Bytes.read(in, MAGIC.length));
    }
  }

  private static boolean startsWell(byte[] bytes) {
    int seen = Math.min(bytes.length, MAGIC.length);
    return Arrays.equals(bytes, 0, seen, MAGIC, 0, seen);
  }

  private static Content content(InputStream in, String name) throws IOException {
    byte[] bytes = Bytes.read(in, HEADER_BYTES);
    if (!startsWell(bytes)) {
      throw new ModelFileException(Reason.NOT_A_MODEL, name + " is not a Recognitron model");
    }
    if (bytes.length < HEADER_BYTES) {
      throw new ModelFileException(Reason.CUT_SHORT, name + " is cut short, within its header");
    }
    ByteBuffer header =
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(MAGIC.length);
    int version = header.getInt();
    int length = header.getInt();
    int contentChecksum = header.getInt();
    verify(checksum(castagnoli(), bytes, header.position()) == header.getInt(), name);
    if (version > VERSION) {
      throw new ModelFileException(
          Reason.TOO_NEW,
          name + " has format version " + version + ", from a later release: upgrade Recognitron");
    }
    if (version < 1 || length < 0 || length > MOST_BYTES) {
      throw new ModelFileException(Reason.INVALID, name + " has an impossible version or length");
    }
    byte[] content = Bytes.read(in, length);
    if (content.length < length) {
      throw new ModelFileException(
          Reason.CUT_SHORT,
          name + " is cut short: " + (length - content.length) + " bytes are missing");
    }
    verify(checksum(version, content) == contentChecksum, name);
    return new Content(version, content);
  }

  private static <T> T decode(
      Content content, String name, Class<? super T> type, PartCatalog[] own)
      throws ModelFileException {

    try {
      PartReader reader = new PartReader(content.bytes(), content.version(), List.of(own));
      reader.read(String.class);
      T model = reader.read(type);
      if (!reader.isFinished()) {
        throw new IllegalArgumentException("bytes are left over after the model");
      }
      return model;
    } catch (RuntimeException e) {
      var invalid =
          new ModelFileException(Reason.INVALID, name + " cannot be used: " + e.getMessage());
      invalid.initCause(e);
      throw invalid;
    }
  }

  private static void verify(boolean matches, String name) throws ModelFileException {
    if (!matches) {
      throw new ModelFileException(Reason.DAMAGED, name + " is damaged: its checksum is wrong");
    }
  }

  /** CRC-32 runs in hardware on every platform. */
  private static int checksum(int version, byte[] content) {
    return checksum(version == 1 ? castagnoli() : new CRC32(), content, content.length);
  }

  private static Checksum castagnoli() {
    return new PureJavaCrc32C(); // Android has the JDK's only from API 34.
  }

  private static int checksum(Checksum crc, byte[] bytes, int length) {
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
