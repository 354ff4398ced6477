package io.github.recognitron.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.io.IOUtils;

/** Walks the header of WAV or AIFF, whose chunks each start with a name and a size. */
final class Chunks {
  private static final int LONGEST_DESCRIPTION = 40;

  private final BufferedInputStream in;
  private final String name;
  private final String kind;
  private final ByteOrder order;
  private long size;

  /** Moves past the twelve bytes that say what {@code kind} of file this is. */
  Chunks(BufferedInputStream in, String name, String kind, ByteOrder order) throws IOException {
    this.in = in;
    this.name = name;
    this.kind = kind;
    this.order = order;
    take(12);
  }

  /** Moves to the body of the next chunk, and returns its name. */
  String next() throws IOException {
    String id = Inputs.peek(in, 4);
    size = Integer.toUnsignedLong(take(8).getInt(4));
    for (int i = 0; i < id.length(); i++) {
      if (id.charAt(i) < ' ') {
        throw damaged("the samples cannot be found");
      }
    }
    return id;
  }

  long size() {
    return size;
  }

  /** Moves past the body, and returns as much of it as describes any sound. */
  ByteBuffer body() throws IOException {
    ByteBuffer start = take((int) Math.min(size, LONGEST_DESCRIPTION));
    skip(size - start.limit());
    // A chunk of odd size is padded with a zero. Some writers put a space, and some nothing.
    if (size % 2 == 1 && !Inputs.peek(in, 1).matches("\\w")) {
      take(1);
    }
    return start;
  }

  void skip(long count) throws IOException {
    for (long left = count; left > 0; left -= 8192) {
      take((int) Math.min(left, 8192));
    }
  }

  ByteBuffer take(int count) throws IOException {
    byte[] bytes = new byte[count];
    if (IOUtils.read(in, bytes) < count) {
      throw Faults.problem(name, "the " + kind + " header is cut short: there are no samples");
    }
    return ByteBuffer.wrap(bytes).order(order);
  }

  IOException damaged(String cause) {
    return Faults.problem(name, "the " + kind + " header is damaged: " + cause);
  }
}
