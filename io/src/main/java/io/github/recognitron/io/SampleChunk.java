package io.github.recognitron.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/**
 * The chunk that holds the samples. Recorders and pipes get its length wrong, so it goes on past
 * that unless another chunk or a tag starts there.
 */
final class SampleChunk extends InputStream {
  /** A name and a size below 16 MiB, in either byte order, or an ID3 tag. */
  private static final Pattern TRAILER = Pattern.compile("(?s)\\w[\\w ]{3}(...\0|\0)|ID3|TAG");

  private final BufferedInputStream in;
  private final int padding;
  private long left;
  private boolean ended;

  SampleChunk(BufferedInputStream in, long length) {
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

  private static boolean isTrailer(String next) {
    return TRAILER.matcher(next).lookingAt();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
