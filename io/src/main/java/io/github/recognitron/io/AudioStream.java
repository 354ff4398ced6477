package io.github.recognitron.io;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * Sound read as it arrives, mixed to one channel, in constant memory and for as long as it lasts.
 * For one thread at a time.
 */
public final class AudioStream implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final InputStream in;
  private final SampleFormat format;
  private final String name;
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private final ByteBuffer bytes;
  private int held;
  private long position;

  AudioStream(InputStream in, SampleFormat format, String name) {
    this.in = in;
    this.format = format;
    this.name = name;
    this.bytes = ByteBuffer.wrap(buffer).order(format.order);
  }

  /** Opens any file that {@link AudioFiles#read(Path)} reads, or a named pipe. */
  public static AudioStream open(Path file) throws IOException {
    InputStream in = Inputs.open(file);
    try {
      return open(in, file.toString());
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /**
   * Opens a stream that starts with a header, waiting until that has arrived. A WAV header need not
   * hold a valid length.
   *
   * @param name what messages call the stream
   */
  public static AudioStream open(InputStream in, String name) throws IOException {
    BufferedInputStream bytes = new BufferedInputStream(in);
    String start = Inputs.peek(bytes, Signatures.LENGTH);
    if (Wav.matches(start)) {
      return Wav.open(bytes, name);
    }
    if (start.startsWith("FORM") && start.startsWith("AIF", 8)) {
      return JavaSound.open(bytes, name, "AIFF");
    }
    if (start.startsWith("NIST_1A")) {
      return Sphere.open(bytes, name);
    }
    if (start.startsWith(".snd")) {
      return JavaSound.open(bytes, name, "AU file");
    }
    throw Faults.problem(
        name,
        Signatures.mismatch(start, "WAV, AIFF, AU or SPHERE")
            + (start.isEmpty() ? "" : "; convert it to WAV"));
  }

  /** Opens one channel of signed 16-bit little-endian samples with no header. */
  public static AudioStream raw(InputStream in, int rate) throws IOException {
    String name = "raw audio";
    return new AudioStream(
        in, new SampleFormat(name, SampleFormat.Coding.SIGNED, rate, 1, 2, false), name);
  }

  /** Returns the samples a second. */
  public int rate() {
    return format.rate;
  }

  /**
   * Waits for one sample, then puts what has arrived at the start of the array. Allocates nothing.
   * A sample that is NaN or infinite is read as 0, so that it does not end the stream.
   *
   * @return the number of samples, or -1 at the end; 0 only for an empty array
   */
  public int read(float[] samples) throws IOException {
    return read(samples, false);
  }

  /** Reads as {@link #read(float[])} does, but if {@code strict} fails at NaN or infinity. */
  int read(float[] samples, boolean strict) throws IOException {
    int frameBytes = format.frameBytes();
    int wanted = Math.min(samples.length, BUFFER_BYTES / frameBytes) * frameBytes;
    while (held < Math.min(wanted, frameBytes)) {
      int count = in.read(buffer, held, wanted - held);
      if (count < 0) {
        return -1;
      }
      held += count;
    }
    int frames = held / frameBytes;
    format.mix(bytes, samples, frames);
    for (int i = 0; format.isFloat() && i < frames; i++) {
      if (!Float.isFinite(samples[i])) {
        if (strict) {
          String place = "sample " + (position + i + 1);
          throw Faults.problem(
              name, place + " of channel " + format.worstChannel(bytes, i) + " is " + samples[i]);
        }
        samples[i] = 0;
      }
    }
    position += frames;
    held -= frames * frameBytes;
    System.arraycopy(buffer, frames * frameBytes, buffer, 0, held);
    return frames;
  }

  /** Returns how many samples can be read without waiting: of a file, all. */
  int available() throws IOException {
    return (int) samplesIn(in.available());
  }

  /** Returns how many samples so many bytes hold. */
  long samplesIn(long bytes) {
    return bytes / format.frameBytes();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
