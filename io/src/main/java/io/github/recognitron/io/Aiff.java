package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/**
 * Finds the samples in AIFF and AIFF-C. Java Sound is not used here because it loses its place at a
 * chunk of odd size, plays the padding, and knows none of the codings that macOS writes.
 */
final class Aiff {
  private Aiff() {}

  static boolean matches(String start) {
    return start.startsWith("FORM") && start.startsWith("AIF", 8);
  }

  /** Reads the header of a stream that {@link #matches}. */
  static AudioStream open(BufferedInputStream in, String name) throws IOException {
    boolean namesCoding = Inputs.peek(in, 12).endsWith("C");
    Chunks chunks = new Chunks(in, name, "AIFF", ByteOrder.BIG_ENDIAN);
    SampleFormat format = null;
    for (String id = chunks.next(); !id.equals("SSND"); id = chunks.next()) {
      ByteBuffer body = chunks.body();
      if (id.equals("COMM")) {
        if (body.limit() < (namesCoding ? 22 : 18)) {
          throw chunks.damaged("its format is incomplete");
        }
        format = format(name, body, namesCoding);
      }
    }
    if (format == null) {
      throw new OtherCoding(name, "this AIFF gives its format after its samples");
    }
    long padding = Integer.toUnsignedLong(chunks.take(8).getInt(0));
    chunks.skip(padding);
    return new AudioStream(
        new SampleChunk(in, Math.max(0, chunks.size() - 8 - padding)), format, name);
  }

  private static SampleFormat format(String name, ByteBuffer body, boolean namesCoding)
      throws IOException {
    int channels = body.getChar(0);
    int width = (body.getChar(6) + 7) / 8;
    // The rate is a float of 80 bits: a biased exponent, then a mantissa with its leading one.
    long rate = Math.round(Math.scalb((double) (body.getLong(10) >>> 11), body.getChar(8) - 16435));
    String code = namesCoding ? ISO_8859_1.decode(body).toString().substring(18, 22) : "none";

    return switch (code.toLowerCase(Locale.ROOT)) {
      case "none", "twos" -> new SampleFormat(name, Coding.SIGNED, rate, channels, width, true);
      case "sowt" -> new SampleFormat(name, Coding.SIGNED, rate, channels, width, false);
      case "in24" -> new SampleFormat(name, Coding.SIGNED, rate, channels, 3, true);
      case "in32" -> new SampleFormat(name, Coding.SIGNED, rate, channels, 4, true);
      case "raw " -> new SampleFormat(name, Coding.UNSIGNED, rate, channels, 1, true);
      case "fl32" -> new SampleFormat(name, Coding.FLOAT, rate, channels, 4, true);
      case "fl64" -> new SampleFormat(name, Coding.FLOAT, rate, channels, 8, true);
      case "ulaw" -> new SampleFormat(name, Coding.MU_LAW, rate, channels, 1, true);
      case "alaw" -> new SampleFormat(name, Coding.A_LAW, rate, channels, 1, true);
      default -> throw new OtherCoding(name, "this AIFF is compressed with " + Faults.quote(code));
    };
  }
}
