package io.github.recognitron.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AudioStreamTest {
  private static final byte[] FLOATS = Wavs.format(3, 1, 8000, 32, false);

  /** Gives so many bytes a read, as a pipe does, and fails a read that would have to wait. */
  private static InputStream pipe(byte[] content, int step) {
    return new InputStream() {
      private int at;

      @Override
      public int read() {
        throw new AssertionError("read a byte at a time");
      }

      @Override
      public int read(byte[] into, int offset, int length) {
        assertThat(at).as("waited for bytes that had not arrived").isLessThan(content.length);
        int count = Math.min(Math.min(step, length), content.length - at);
        System.arraycopy(content, at, into, offset, count);
        at += count;
        return count;
      }
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 7, 160, 1000})
  void givesWhatHasArrivedHoweverItIsSplit(int step) throws IOException {
    int[] sent = new SplittableRandom(1).ints(700, -32768, 32768).toArray();
    byte[] data = Wavs.shorts(sent);
    byte[] wav = Wavs.riff(Wavs.format(1, 1, 22050, 16, false), Wavs.chunk("data", 0, data));
    for (AudioStream stream :
        List.of(
            AudioStream.raw(pipe(data, step), 22050), AudioStream.open(pipe(wav, step), "in"))) {
      int[] heard = new int[sent.length];
      float[] block = new float[333];
      for (int at = 0; at < heard.length; ) {
        assertThat(stream.read(new float[0])).isZero();
        int count = stream.read(block);
        for (int i = 0; i < count; i++) {
          heard[at++] = (int) (block[i] * 32768);
        }
      }
      assertThat(heard).isEqualTo(sent);
      assertThat(stream.rate()).isEqualTo(22050);
    }
  }

  @Test
  void oneBadSampleDoesNotEndAStream() throws IOException {
    byte[] data =
        Wavs.little(14).putFloat(Float.NaN).putFloat(Float.NEGATIVE_INFINITY).putFloat(1).array();
    AudioStream stream = AudioStream.open(new ByteArrayInputStream(Wavs.of(FLOATS, data)), "in");
    float[] block = new float[3];
    assertThat(stream.read(block)).isEqualTo(3);
    assertThat(block).containsExactly(0, 0, 1);
    assertThat(stream.read(block)).isEqualTo(-1);
  }

  @Test
  void runsPastFourGibibytesWithoutAllocating() throws IOException {
    long bytes = (1L << 32) + 1000;
    InputStream silence =
        new InputStream() {
          private long left = bytes;

          @Override
          public int read() {
            throw new AssertionError("read a byte at a time");
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            int count = (int) Math.min(length, left);
            left -= count;
            return count == 0 ? -1 : count;
          }
        };
    byte[] header =
        Wavs.riff(Wavs.format(1, 1, 8000, 16, false), Wavs.chunk("data", -1, new byte[0]));
    AudioStream stream =
        AudioStream.open(new SequenceInputStream(new ByteArrayInputStream(header), silence), "in");
    float[] block = new float[4096];
    long samples = stream.read(block);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long thread = Thread.currentThread().getId();
    long before = threads.getThreadAllocatedBytes(thread);
    for (int count; (count = stream.read(block)) >= 0; ) {
      samples += count;
    }
    assertThat(threads.getThreadAllocatedBytes(thread) - before).isLessThan(500_000);
    assertThat(samples).isEqualTo(bytes / 2);
  }
}
