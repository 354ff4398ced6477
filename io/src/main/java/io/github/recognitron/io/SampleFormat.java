package io.github.recognitron.io;

import io.github.recognitron.core.Audio;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** How sound is laid out in bytes: frames of one sample for each channel. */
final class SampleFormat {
  private static final int MOST_CHANNELS = 1024;

  /** What a sample's bits mean. */
  enum Coding {
    SIGNED,
    UNSIGNED,
    FLOAT,
    MU_LAW,
    A_LAW
  }

  final int rate;
  final ByteOrder order;
  private final Coding coding;
  private final int width;
  final int channels;

  /** Checks a header's values. The width is in bytes, and shorter samples fill its top bits. */
  SampleFormat(String name, Coding coding, long rate, int channels, int width, boolean bigEndian)
      throws IOException {
    if (rate < 1 || rate > Audio.HIGHEST_RATE) {
      throw Faults.problem(
          name, "the sample rate must be from 1 to " + Audio.HIGHEST_RATE + " Hz, not " + rate);
    }
    if (channels < 1 || channels > MOST_CHANNELS) {
      throw Faults.problem(
          name, "there must be from 1 to " + MOST_CHANNELS + " channels, not " + channels);
    }
    boolean companded = coding == Coding.MU_LAW || coding == Coding.A_LAW;
    if (width < 1
        || width > (companded ? 1 : Long.BYTES)
        || (coding == Coding.FLOAT && width % Float.BYTES != 0)) {
      throw Faults.problem(name, "the header is damaged: a sample cannot take " + width + " bytes");
    }
    this.rate = (int) rate;
    this.coding = coding;
    this.width = width;
    this.channels = channels;
    this.order = bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  int frameBytes() {
    return width * channels;
  }

  /** Returns whether frames are single shorts, which is by far the commonest layout. */
  boolean isMonoShorts() {
    return coding == Coding.SIGNED && width == 2 && channels == 1;
  }

  /** Returns one channel of one frame, where full scale is ±1. */
  double sample(ByteBuffer bytes, int frame, int channel) {
    int at = (frame * channels + channel) * width;
    return switch (coding) {
      case FLOAT -> width == Float.BYTES ? bytes.getFloat(at) : bytes.getDouble(at);
      case SIGNED -> width == 2 ? bytes.getShort(at) * 0x1p-15 : (double) top(bytes, at) * 0x1p-63;
      case UNSIGNED -> (double) (top(bytes, at) ^ Long.MIN_VALUE) * 0x1p-63;
      case MU_LAW -> muLaw(~bytes.get(at)) * 0x1p-15;
      case A_LAW -> aLaw(bytes.get(at) ^ 0x55) * 0x1p-15;
    };
  }

  /** Returns a sample's bits as the top bits of a long. */
  private long top(ByteBuffer bytes, int at) {
    long bits = 0;
    for (int i = 0; i < width; i++) {
      bits =
          (bits << 8)
              | (bytes.get(order == ByteOrder.BIG_ENDIAN ? at + i : at + width - 1 - i) & 0xff);
    }
    return bits << (Long.SIZE - 8 * width);
  }

  /** G.711 codes a sample as a sign, three bits of exponent and four of mantissa. */
  private static int muLaw(int code) {
    int size = ((132 + 8 * (code & 15)) << ((code >> 4) & 7)) - 132;
    return (code & 0x80) == 0 ? size : -size;
  }

  private static int aLaw(int code) {
    int exponent = (code >> 4) & 7;
    int step = 8 + 16 * (code & 15);
    int size = exponent == 0 ? step : (256 + step) << (exponent - 1);
    return (code & 0x80) == 0 ? -size : size;
  }
}
