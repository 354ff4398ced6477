package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.codec.AtomicFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * A file that {@link Products} has let a command write. Once written, it carries its checksum in an
 * extended attribute, by which a later command knows that it holds nobody's work.
 */
record Product(Path file) {
  private static final String STAMP = "user:recognitron";

  /** Writes a file, whole or not at all, as {@link AtomicFile} does. */
  @FunctionalInterface
  interface Saver {
    void saveTo(Path file) throws IOException;
  }

  @FunctionalInterface
  interface Text {
    void writeTo(Writer out) throws IOException;
  }

  /** Makes the file's folder if need be, and has the file written. */
  void save(Saver saver) throws IOException {
    checkReplaceable();
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    saver.saveTo(file);
    try {
      Files.setAttribute(file, STAMP, checksum(file));
    } catch (IOException | UnsupportedOperationException e) {
      // Where no attribute can be kept, the file will pass for somebody's work, which is safe.
    }
  }

  /** Writes the file in UTF-8. */
  void write(Text text) throws IOException {
    save(
        target ->
            AtomicFile.write(
                target,
                bytes -> {
                  Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
                  text.writeTo(out);
                  out.flush();
                }));
  }

  void checkReplaceable() throws IOException {
    boolean empty = Files.isRegularFile(file) && Files.size(file) == 0;
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !empty && !isOurs(file)) {
      throw new IOException(
          file
              + " exists already, and is not known to be recognitron's own unchanged output, so it is"
              + " left as it is: choose another name, or remove it");
    }
  }

  /** Returns whether a command wrote a file, and nobody has changed it since. */
  static boolean isOurs(Path file) {
    try {
      return Files.isRegularFile(file)
          && Arrays.equals((byte[]) Files.getAttribute(file, STAMP), checksum(file));
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException noStamp) {
      return false;
    }
  }

  private static byte[] checksum(Path file) throws IOException {
    CRC32C sum = new CRC32C();
    try (InputStream in = new CheckedInputStream(Files.newInputStream(file), sum)) {
      long size = in.transferTo(OutputStream.nullOutputStream());
      return ByteBuffer.allocate(2 * Long.BYTES).putLong(size).putLong(sum.getValue()).array();
    }
  }
}
