package io.github.recognitron.trees.compression;

import io.github.recognitron.core.internal.Require;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.apache.commons.io.output.NullOutputStream;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.BasicArrayCache;
import org.tukaani.xz.FinishableWrapperOutputStream;
import org.tukaani.xz.LZMA2Options;

/**
 * What stands in for Kolmogorov complexity. A compressor that cannot see the start of a pair from
 * its end would call a text unlike itself, so each refuses more than its window.
 */
public enum Compressor {
  /** Raw LZMA2 with a window as large as the input. It needs about 12 bytes of heap for each. */
  LZMA2(LZMA2Options.DICT_SIZE_MAX),

  /** The paper's choice, for pairs of up to 899,000 bytes. */
  BZIP2(899_000),

  /** Raw deflate, the fastest, for pairs of up to 32 KiB. */
  DEFLATE(32_768);

  /** Threads wait their turn for half of the heap, in KiB, so that many cannot exhaust it. */
  private static final int BUDGET =
      (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() >> 11);

  private static final Semaphore MEMORY = new Semaphore(BUDGET, true);

  /** Larger encoders are not worth keeping for the next pair. */
  private static final int LARGEST_CACHED = 1 << 20;

  private final int window;

  Compressor(int window) {
    this.window = window;
  }

  /** Returns the most bytes that two documents may have together. */
  int window() {
    return window;
  }

  void checkFits(long length) {
    Require.that(
        length <= window,
        "%d bytes do not fit the window of %s, which is %d%s",
        length,
        name().toLowerCase(Locale.ROOT),
        window,
        this == LZMA2 ? "" : ": use lzma2");
  }

  /** Returns the compressed size of one array followed by the other. */
  int size(byte[] first, byte[] second) {
    checkFits((long) first.length + second.length);
    CountingOutputStream count = new CountingOutputStream(NullOutputStream.INSTANCE);
    try {
      switch (this) {
        case LZMA2 -> lzma2(first, second, count);
        case BZIP2 -> bzip2(first, second, count);
        case DEFLATE -> deflate(first, second, count);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return count.getCount();
  }

  private static void lzma2(byte[] first, byte[] second, OutputStream sink) throws IOException {
    int length = first.length + second.length;
    LZMA2Options options = new LZMA2Options();
    options.setDictSize(Math.max(LZMA2Options.DICT_SIZE_MIN, length));
    // Nothing may depend on a byte's position, which shifts when a document comes second.
    options.setPb(0);
    int needed = options.getEncoderMemoryUsage();
    Require.that(
        needed <= BUDGET,
        "compressing %d bytes needs a heap of %d MiB: raise it with -Xmx",
        length,
        (needed >> 9) + 1);
    ArrayCache cache =
        length <= LARGEST_CACHED ? BasicArrayCache.getInstance() : ArrayCache.getDummyCache();
    MEMORY.acquireUninterruptibly(needed);
    try {
      pass(first, second, options.getOutputStream(new FinishableWrapperOutputStream(sink), cache));
    } finally {
      MEMORY.release(needed);
    }
  }

  private static void bzip2(byte[] first, byte[] second, OutputStream sink) throws IOException {
    // One block must hold both, even if coding the runs adds a quarter.
    int hundredsOfKilobytes = Math.min(9, (first.length + second.length) / 79_000 + 1);
    pass(first, second, new BZip2CompressorOutputStream(sink, hundredsOfKilobytes));
  }

  private static void deflate(byte[] first, byte[] second, OutputStream sink) throws IOException {
    Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, true);
    try {
      pass(first, second, new DeflaterOutputStream(sink, deflater));
    } finally {
      deflater.end();
    }
  }

  private static void pass(byte[] first, byte[] second, OutputStream encoder) throws IOException {
    try (encoder) {
      encoder.write(first);
      encoder.write(second);
    }
  }
}
