package io.github.recognitron.io;

import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/**
 * Finds the samples in WAV: RIFF, big-endian RIFX, or RF64. Java Sound is not used here because it
 * stops at the length in the header, which recorders and pipes get wrong, and knows only RIFF.
 */
final class Wav {
  private static final int EXTENSIBLE = 0xfffe;

  /** Programs that write to a pipe put a length of at least this in the header. */
  private static final long PLACEHOLDER = 0x7fff0000L;

  private Wav() {}

  static boolean matches(String start) {
    return start.startsWith("WAVE", 8)
        && Set.of("RIFF", "RIFX", "RF64", "BW64").contains(start.substring(0, 4));
  }

  /** Reads the header of a stream that {@link #matches}. */
  static AudioStream open(BufferedInputStream in, String name) throws IOException {
    boolean bigEndian = Inputs.peek(in, 4).equals("RIFX");
    Chunks chunks =
        new Chunks(in, name, "WAV", bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    SampleFormat format = null;
    long longLength = Long.MAX_VALUE;
    for (String id = chunks.next(); !id.equals("data"); id = chunks.next()) {
      ByteBuffer body = chunks.body();
      if (id.equals("fmt ")) {
        if (body.limit() < 16) {
          throw chunks.damaged("its format is incomplete");
        }
        format = format(name, body);
      } else if (id.equals("ds64") && body.limit() >= 16 && body.getLong(8) > 0) {
        longLength = body.getLong(8);
      }
    }
    if (format == null) {
      throw chunks.damaged("it does not say how the samples are coded");
    }
    long length = chunks.size() < PLACEHOLDER ? chunks.size() : longLength;
    return new AudioStream(new SampleChunk(in, length), format, name);
  }

  private static SampleFormat format(String name, ByteBuffer body) throws IOException {
    int tag = body.getChar(0);
    if (tag == EXTENSIBLE && body.limit() >= 40) {
      int code = body.getInt(24);
      tag = (code & 0xffff) == 0 ? code >>> 16 : code & 0xffff;
    }
    int channels = body.getChar(2);
    int frameBytes = body.getChar(12);
    int width = (body.getChar(14) + 7) / 8;
    if (channels > 0 && frameBytes % channels == 0) {
      width = Math.max(width, frameBytes / channels);
    }
    Coding coding =
        switch (tag) {
          case 1 -> width == 1 ? Coding.UNSIGNED : Coding.SIGNED;
          case 3 -> Coding.FLOAT;
          case 6 -> Coding.A_LAW;
          case 7 -> Coding.MU_LAW;
          case 2, 0x11 -> throw compressed(name, "ADPCM");
          case 0x31 -> throw compressed(name, "GSM");
          case 0x50, 0x55 -> throw compressed(name, "MPEG");
          default -> throw compressed(name, "codec 0x" + Integer.toHexString(tag));
        };
    long rate = Integer.toUnsignedLong(body.getInt(4));
    return new SampleFormat(
        name, coding, rate, channels, width, body.order() == ByteOrder.BIG_ENDIAN);
  }

  private static IOException compressed(String name, String codec) {
    return new OtherCoding(name, "this WAV is compressed with " + codec);
  }
}
