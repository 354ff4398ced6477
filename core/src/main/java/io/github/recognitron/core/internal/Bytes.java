package io.github.recognitron.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Stands in for {@code InputStream.readNBytes}, which Android lacks before API 33. */
public final class Bytes {
  private static final int FIRST_BLOCK = 1 << 16;

  private Bytes() {}

  /** Reads so many bytes, or all that there are. Memory is taken only as they arrive. */
  public static byte[] read(InputStream in, int most) throws IOException {
    byte[] bytes = new byte[Math.min(most, FIRST_BLOCK)];
    int length = 0;
    for (int count;
        length < most && (count = in.read(bytes, length, bytes.length - length)) >= 0; ) {
      length += count;
      if (length == bytes.length && length < most) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(most, 4L * length));
      }
    }
    return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
  }
}
