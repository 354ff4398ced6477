package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Builds WAV files byte by byte. */
final class Wavs {
  private Wavs() {}

  static byte[] join(byte[]... parts) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(out::writeBytes);
    return out.toByteArray();
  }

  static byte[] bytes(String text) {
    return text.getBytes(ISO_8859_1);
  }

  static ByteBuffer little(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  static byte[] bytes(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.capacity()];
    buffer.get(0, bytes);
    return bytes;
  }

  static byte[] chunk(String id, int size, byte[] body) {
    return join(bytes(id), little(4).putInt(size).array(), body);
  }

  static byte[] format(int tag, int channels, int rate, int bits, boolean extensible) {
    int frame = channels * ((bits + 7) / 8);
    ByteBuffer body = little(extensible ? 40 : 16);
    body.putShort((short) (extensible ? 0xfffe : tag)).putShort((short) channels);
    body.putInt(rate).putInt(rate * frame).putShort((short) frame).putShort((short) bits);
    if (extensible) {
      body.putShort((short) 22).putShort((short) bits).putInt(0).putInt(tag);
    }
    return chunk("fmt ", body.capacity(), bytes(body));
  }

  static byte[] riff(byte[]... chunks) {
    byte[] body = join(bytes("WAVE"), join(chunks));
    return chunk("RIFF", body.length, body);
  }

  static byte[] of(byte[] format, byte[] data) {
    return riff(format, chunk("data", data.length, data));
  }

  static byte[] mono(int rate, int... samples) {
    return of(format(1, 1, rate, 16, false), shorts(samples));
  }

  static byte[] shorts(int... samples) {
    ByteBuffer data = little(2 * samples.length);
    Arrays.stream(samples).forEach(sample -> data.putShort((short) sample));
    return bytes(data);
  }
}
