package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads text: UTF-8, or the UTF-16 or UTF-32 that a byte-order mark announces. */
public final class TextFiles {
  /** The size of the largest file that is read whole, in bytes. */
  public static final int LARGEST = 256 << 20;

  /** A text is held in a growing buffer, as a string, and again by whatever reads it. */
  private static final int BYTES_A_CHARACTER = 6;

  private TextFiles() {}

  /** Returns the text without its byte-order mark. Line ends stay as they are. */
  public static String read(Path file) throws IOException {
    return read(file, LARGEST);
  }

  static String read(Path file, int largest) throws IOException {
    try (Reader reader = open(file, largest, largest)) {
      Heap.check(file, "its text", BYTES_A_CHARACTER * Files.size(file));
      StringWriter text = new StringWriter();
      IOUtils.copy(reader, text);
      return text.toString();
    }
  }

  /** Stands in for {@code String.lines}, which Android lacks before API 34. */
  static Stream<String> lines(String text) {
    return new BufferedReader(new StringReader(text)).lines();
  }

  /**
   * Opens a table too large to hold whole, within the limits of {@link TableFiles}. The reader's
   * exceptions name the file.
   */
  public static Reader openTable(Path file) throws IOException {
    return open(file, TableFiles.LARGEST, TableFiles.LONGEST_LINE);
  }

  /** Opens a table that arrives as a stream, and so may be of any length. */
  static Reader openLive(InputStream in, Path name) throws IOException {
    return new CheckedText(
        name, 0, new BufferedInputStream(in), Long.MAX_VALUE, TableFiles.LONGEST_LINE);
  }

  private static Reader open(Path file, long largest, long longestLine) throws IOException {
    BufferedInputStream bytes = Inputs.open(file);
    try {
      return new CheckedText(file, Files.size(file), bytes, largest, longestLine);
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  private static final class CheckedText extends Reader {
    private final Path file;
    private final long largest;
    private final long longestLine;
    private final String start;
    private final Reader decoded;
    private long count;
    private long lineStart;

    CheckedText(Path file, long size, BufferedInputStream bytes, long largest, long longestLine)
        throws IOException {
      this.file = file;
      this.largest = largest;
      this.longestLine = longestLine;
      checkSize(size);
      start = Inputs.peek(bytes, Signatures.LENGTH);
      BOMInputStream marked =
          BOMInputStream.builder()
              .setInputStream(bytes)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8,
                  ByteOrderMark.UTF_16LE,
                  ByteOrderMark.UTF_16BE,
                  ByteOrderMark.UTF_32LE,
                  ByteOrderMark.UTF_32BE)
              .get();
      Charset charset = marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8;
      decoded = new InputStreamReader(marked, charset.newDecoder());
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
      int read;
      try {
        read = decoded.read(into, offset, length);
      } catch (CharacterCodingException e) {
        throw new IOException(notText(), e);
      }
      for (int i = offset; i < offset + read; i++) {
        if (into[i] > '\r') {
          continue;
        }
        if (into[i] == 0) {
          throw new IOException(
              count + i - offset > Signatures.LENGTH && into[offset + read - 1] == 0
                  ? padded()
                  : notText());
        }
        if (into[i] == '\n' || into[i] == '\r') {
          lineStart = count + i - offset;
        }
      }
      if (count - lineStart > longestLine) {
        throw Faults.problem(file, "a line passes the limit of " + longestLine + " characters");
      }
      count += read;
      checkSize(count); // A pipe has no size beforehand.
      return read;
    }

    private void checkSize(long size) throws IOException {
      if (size > largest) {
        throw Faults.problem(file, "it is larger than the limit of " + (largest >> 20) + " MiB");
      }
    }

    private String padded() {
      return file
          + ": its text gives way to zero bytes, as when a logger loses power; cut them off";
    }

    private String notText() {
      return file
          + ": "
          + Signatures.mismatch(start, "text in UTF-8, or in UTF-16 with a byte-order mark")
          + "; save it as UTF-8 text";
    }

    @Override
    public void close() throws IOException {
      decoded.close();
    }
  }
}
