package io.github.recognitron.trees.compression;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.nio.ByteBuffer;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Bytes to compare by compression. Immutable; it is compressed alone once, when first needed. */
public final class Document implements Part {
  private static final byte[] NOTHING = {};
  private static final int EXCERPT = 60;

  private final byte[] bytes;
  private final Map<Compressor, Integer> sizes = new EnumMap<>(Compressor.class);

  private Document(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Copies any bytes. */
  public static Document of(byte[] bytes) {
    return new Document(bytes.clone());
  }

  /**
   * Takes a text in UTF-8, whatever way it was saved: with composed accents (NFC), a line feed at
   * each line's end, and no white space at either end.
   */
  public static Document ofText(String text) {
    return new Document(canonical(text).getBytes(UTF_8));
  }

  static String canonical(String text) {
    return Normalizer.normalize(text.replace("\r\n", "\n").replace('\r', '\n'), Normalizer.Form.NFC)
        .strip();
  }

  /** Returns the number of bytes. */
  public int length() {
    return bytes.length;
  }

  /** Returns a copy of the bytes. */
  public byte[] toArray() {
    return bytes.clone();
  }

  /** Returns the bytes read as UTF-8. */
  public String text() {
    return new String(bytes, UTF_8);
  }

  /** Returns C(x), the size in bytes when compressed. */
  public int compressedSize(Compressor compressor) {
    synchronized (sizes) {
      return sizes.computeIfAbsent(compressor, unused -> compressor.size(bytes, NOTHING));
    }
  }

  /** Returns C(xy), with the longer document first, so that it is the same from either side. */
  int jointSize(Document other, Compressor compressor) {
    int order =
        length() != other.length()
            ? other.length() - length()
            : ByteBuffer.wrap(bytes).compareTo(ByteBuffer.wrap(other.bytes));
    return order < 0 ? sizeWith(other, compressor) : other.sizeWith(this, compressor);
  }

  /** Returns the compressed size of this document followed by the other. */
  int sizeWith(Document next, Compressor compressor) {
    return compressor.size(bytes, next.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Document document && Arrays.equals(bytes, document.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  @Override
  public String toString() {
    String start =
        new String(bytes, 0, Math.min(EXCERPT, length()), UTF_8).replaceAll("\\p{Cc}", " ");
    return length() + " bytes: " + start + (length() > EXCERPT ? "..." : "");
  }

  @Override
  public String partName() {
    return "document";
  }

  @Override
  public void save(PartWriter out) {
    out.write(bytes);
  }
}
