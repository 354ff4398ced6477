package io.github.recognitron.io;

import io.github.recognitron.io.SampleFormat.Coding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/**
 * Finds the samples in WAV: RIFF, big-endian RIFX, or RF64. Java Sound is not used here because it
 * stops at the length in the header, which recorders and pipes get wrong, and knows only RIFF.
 */
final class Wav {
  private static final int EXTENSIBLE = 0xfffe;
  private static final int LONGEST_DESCRIPTION = 40;

  /** Programs that write to a pipe put a length of at least this in the header. */
  private static final long PLACEHOLDER = 0x7fff0000L;

  private final BufferedInputStream in;
  private final String name;
  private final ByteOrder order;

  private Wav(BufferedInputStream in, String name, ByteOrder order) {
    this.in = in;
    this.name = name;
    this.order = order;
  }

  static boolean matches(String start) {
    return start.startsWith("WAVE", 8)
        && Set.of("RIFF", "RIFX", "RF64", "BW64").contains(start.substring(0, 4));
  }

  /** Reads the header of a stream that {@link #matches}. */
  static AudioStream open(BufferedInputStream in, String name) throws IOException {
    boolean bigEndian = Inputs.peek(in, 4).equals("RIFX");
    return new Wav(in, name, bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN).open();
  }

  private AudioStream open() throws IOException {
    take(12);
    SampleFormat format = null;
    long longLength = Long.MAX_VALUE;
    while (true) {
      String id = Inputs.peek(in, 4);
      long size = Integer.toUnsignedLong(take(8).getInt(4));
      if (!isChunkName(id)) {
        throw Faults.problem(name, "the WAV header is damaged: the samples cannot be found");
      }
      if (id.equals("data")) {
        if (format == null) {
          throw Faults.problem(name, "the WAV header does not say how the samples are coded");
        }
        long length = size < PLACEHOLDER ? size : longLength;
        return new AudioStream(new Samples(in, length), format, name);
      }
      ByteBuffer body = take((int) Math.min(size, LONGEST_DESCRIPTION));
      if (id.equals("fmt ")) {
        format = format(body);
      } else if (id.equals("ds64") && size >= 16 && body.getLong(8) > 0) {
        longLength = body.getLong(8);
      }
      for (long left = size - body.limit(); left > 0; left -= 8192) {
        take((int) Math.min(left, 8192));
      }
      // A chunk of odd size is padded with a zero, which some writers leave out.
      if (size % 2 == 1 && Inputs.peek(in, 1).equals("\0")) {
        take(1);
      }
    }
  }

  private SampleFormat format(ByteBuffer body) throws IOException {
    if (body.limit() < 16) {
      throw Faults.problem(name, "the WAV header is damaged: its format is incomplete");
    }
    int tag = body.getChar(0);
    if (tag == EXTENSIBLE && body.limit() == LONGEST_DESCRIPTION) {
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
          case 2, 0x11 -> throw compressed("ADPCM");
          case 0x31 -> throw compressed("GSM");
          case 0x50, 0x55 -> throw compressed("MPEG");
          default -> throw compressed("codec 0x" + Integer.toHexString(tag));
        };
    long rate = Integer.toUnsignedLong(body.getInt(4));
    return new SampleFormat(name, coding, rate, channels, width, order == ByteOrder.BIG_ENDIAN);
  }

  private IOException compressed(String codec) {
    return Faults.problem(name, "this WAV is compressed with " + codec + "; convert it to PCM");
  }

  private ByteBuffer take(int count) throws IOException {
    byte[] bytes = in.readNBytes(count);
    if (bytes.length < count) {
      throw Faults.problem(name, "the WAV header is cut short: there are no samples");
    }
    return ByteBuffer.wrap(bytes).order(order);
  }

  private static boolean isChunkName(String id) {
    for (int i = 0; i < id.length(); i++) {
      if (id.charAt(i) < ' ' || id.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  /** The data chunk. It goes on past its stated length unless a chunk or a tag starts there. */
  private static final class Samples extends InputStream {
    private final BufferedInputStream in;
    private final int padding;
    private long left;
    private boolean ended;

    Samples(BufferedInputStream in, long length) {
      this.in = in;
      this.padding = (int) (length % 2);
      this.left = length;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (left == 0) {
        String next = Inputs.peek(in, 8 + padding);
        ended = next.length() < 8 || isTrailer(next) || isTrailer(next.substring(padding));
        left = Long.MAX_VALUE;
      }
      int count = ended ? -1 : in.read(into, offset, (int) Math.min(length, left));
      left -= Math.max(count, 0);
      return count;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int available() throws IOException {
      return (int) Math.min(left, in.available());
    }

    /** A name and a size below 16 MiB, in either byte order, or an ID3 tag. */
    private static boolean isTrailer(String next) {
      return next.matches("(?s)(\\w[\\w ]{3}(...\0|\0)|ID3|TAG).*");
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
