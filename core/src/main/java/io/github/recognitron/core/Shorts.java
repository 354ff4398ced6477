package io.github.recognitron.core;

import io.github.recognitron.core.internal.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Samples of 16 bits, kept as a file has them. They take half the memory of floats, and none is
 * copied or converted before it is wanted.
 */
final class Shorts {
  /** The samples in a block, which is small enough to be filled while it is in the cache. */
  private static final int BLOCK = 1 << 15;

  private final List<byte[]> blocks = new ArrayList<>();
  private final int length;

  /** Reads little-endian samples, until there are so many or the stream ends. */
  Shorts(InputStream in, int most) throws IOException {
    int count = 0;
    while (count < most && count == blocks.size() * BLOCK) {
      byte[] block = Bytes.read(in, Short.BYTES * Math.min(BLOCK, most - count));
      blocks.add(block);
      count += block.length / Short.BYTES;
    }
    length = count;
  }

  int length() {
    return length;
  }

  /** Returns a range of the samples, where full scale is ±1. */
  float[] floats(int from, int to) {
    float[] floats = new float[to - from];
    short[] shorts = new short[Math.min(BLOCK, floats.length)];
    for (int done = 0, count; done < floats.length; done += count) {
      int start = (from + done) % BLOCK;
      count = Math.min(floats.length - done, BLOCK - start);
      ByteBuffer.wrap(blocks.get((from + done) / BLOCK), Short.BYTES * start, Short.BYTES * count)
          .order(ByteOrder.LITTLE_ENDIAN)
          .asShortBuffer()
          .get(shorts, 0, count);
      for (int i = 0; i < count; i++) {
        floats[done + i] = shorts[i] * 0x1p-15f;
      }
    }
    return floats;
  }
}
