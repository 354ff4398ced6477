package io.github.recognitron.io;

import io.github.recognitron.core.Audio;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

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
  private final int channels;

  private final short[] expanded;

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
    this.expanded = companded ? Companding.expansion(coding) : new short[0];
  }

  int frameBytes() {
    return width * channels;
  }

  boolean isFloat() {
    return coding == Coding.FLOAT;
  }

  /** Writes the mean of each frame's channels, from the start of both the bytes and the array. */
  void mix(ByteBuffer bytes, float[] into, int frames) {
    if (coding == Coding.SIGNED && width == 2 && channels <= 2) { // By far the commonest.
      int step = 2 * channels;
      for (int i = 0; i < frames; i++) {
        into[i] = (bytes.getShort(i * step) + bytes.getShort(i * step + step - 2)) * 0x1p-16f;
      }
      return;
    }
    for (int i = 0; i < frames; i++) {
      double sum = 0;
      for (int channel = 0; channel < channels; channel++) {
        sum += sample(bytes, (i * channels + channel) * width);
      }
      into[i] = (float) (sum / channels);
    }
  }

  /** Returns the channel, from 1, to blame for a frame whose mix is not finite. */
  int worstChannel(ByteBuffer bytes, int frame) {
    int channel = 1;
    while (channel < channels
        && Float.isFinite((float) sample(bytes, (frame * channels + channel - 1) * width))) {
      channel++;
    }
    return channel;
  }

  private double sample(ByteBuffer bytes, int at) {
    if (isFloat()) {
      return width == Float.BYTES ? bytes.getFloat(at) : bytes.getDouble(at);
    }
    long bits = 0;
    for (int i = 0; i < width; i++) {
      bits =
          (bits << 8)
              | (bytes.get(order == ByteOrder.BIG_ENDIAN ? at + i : at + width - 1 - i) & 0xff);
    }
    long top = bits << (Long.SIZE - 8 * width);
    if (expanded.length > 0) {
      return expanded[(int) bits] * 0x1p-15;
    }
    return (double) (coding == Coding.UNSIGNED ? top ^ Long.MIN_VALUE : top) * 0x1p-63;
  }

  /** A class apart, so that plain samples never load Java Sound. */
  private static final class Companding {
    /** Returns the linear value of each of G.711's 256 codes. */
    static short[] expansion(Coding coding) throws IOException {
      byte[] codes = new byte[256];
      for (int code = 0; code < codes.length; code++) {
        codes[code] = (byte) code;
      }
      var law = coding == Coding.MU_LAW ? AudioFormat.Encoding.ULAW : AudioFormat.Encoding.ALAW;
      var format = new AudioFormat(law, 8000, 8, 1, 1, 8000, true);
      var source = new AudioInputStream(new ByteArrayInputStream(codes), format, codes.length);
      try (var linear =
          AudioSystem.getAudioInputStream(new AudioFormat(8000, 16, 1, true, true), source)) {
        short[] values = new short[codes.length];
        ByteBuffer.wrap(linear.readAllBytes()).asShortBuffer().get(values);
        return values;
      }
    }
  }
}
