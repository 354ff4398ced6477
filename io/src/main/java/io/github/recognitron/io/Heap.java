package io.github.recognitron.io;

import java.io.IOException;

/** Refuses an input by its size, so that it does not take the memory that other inputs need. */
final class Heap {
  private Heap() {}

  static long size() {
    return Runtime.getRuntime().maxMemory();
  }

  static void check(Object place, String what, long bytes) throws IOException {
    String shortage = shortage(what, bytes);
    if (!shortage.isEmpty()) {
      throw Faults.problem(place, shortage);
    }
  }

  /** Says why so many bytes cannot be had, or returns an empty string. */
  static String shortage(String what, long bytes) {
    long most = size();
    return bytes <= most
        ? ""
        : what
            + " would take about "
            + (bytes >> 20)
            + " MiB of memory, and Java has "
            + (most >> 20)
            + "; split the file, or give Java more with -Xmx";
  }
}
