package io.github.recognitron.io;

import io.github.recognitron.core.Audio;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;

/**
 * Sound read as it arrives, mixed to one channel, in constant memory and for as long as it lasts.
 * For one thread at a time.
 */
public final class AudioStream implements Closeable {
  private static final int BUFFER_BYTES = 1 << 14;

  private final InputStream in;
  private final SampleFormat format;
  private final Mixer mixer;
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private final ByteBuffer bytes;
  private final ShortBuffer shorts;
  private int held;

  AudioStream(InputStream in, SampleFormat format, String name) {
    this.in = in;
    this.format = format;
    this.mixer = new Mixer(format, name, BUFFER_BYTES / format.frameBytes());
    this.bytes = ByteBuffer.wrap(buffer).order(format.order);
    this.shorts = bytes.asShortBuffer();
  }

  /** Opens any file that {@link AudioFiles#read(Path)} reads, or a named pipe. */
  public static AudioStream open(Path file) throws IOException {
    InputStream in = Inputs.open(file);
    try {
      return open(in, file.toString());
    } catch (IOException e) {
      in.close();
      if (e instanceof OtherCoding other && Files.isRegularFile(file) && hasJavaSound()) {
        return JavaSound.open(file, other);
      }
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
    String first = Inputs.peek(bytes, Signatures.LENGTH);
    String start = first.startsWith("ID3") ? skipTag(bytes) : first;
    if (Wav.matches(start)) {
      return Wav.open(bytes, name);
    }
    if (Aiff.matches(start)) {
      return Aiff.open(bytes, name);
    }
    if (start.startsWith("NIST_1A")) {
      return Sphere.open(bytes, name);
    }
    String what = Signatures.mismatch(first, "WAV, AIFF, AU or SPHERE");
    // Java Sound would play a score on its synthesiser.
    if (first.isEmpty() || start.startsWith("MThd")) {
      throw Faults.problem(name, what);
    }
    OtherCoding other = new OtherCoding(name, what);
    if (!hasJavaSound()) {
      throw other;
    }
    return JavaSound.open(bytes, name, other);
  }

  /** Moves past an ID3 tag, whose size is four digits of seven bits, and peeks at what follows. */
  private static String skipTag(BufferedInputStream in) throws IOException {
    byte[] header = new byte[10];
    IOUtils.read(in, header);
    int size = 0;
    for (int i = 6; i < header.length; i++) {
      size = (size << 7) | (header[i] & 0x7f);
    }
    boolean hasFooter = (header[5] & 0x10) != 0;
    IOUtils.skip(in, size + (hasFooter ? header.length : 0));
    return Inputs.peek(in, Signatures.LENGTH);
  }

  /** Android has none, nor has a runtime without {@code java.desktop}. */
  private static boolean hasJavaSound() {
    try {
      Class.forName("javax.sound.sampled.AudioSystem");
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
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
   * @throws IOException also if the channels cancel each other when they are mixed
   */
  public int read(float[] samples) throws IOException {
    return read(samples, 0, false);
  }

  /** Reads the rest as one recording, or its first samples if it has more than so many. */
  Audio whole(int most) throws IOException {
    if (format.isMonoShorts() && format.order == ByteOrder.LITTLE_ENDIAN) {
      return Audio.read(in, most, rate());
    }
    // With room for one more, the end of a file is met before the array must grow.
    float[] samples = new float[Math.min(most - 1, available()) + 1];
    int length = 0;
    for (int count; length < most && (count = read(samples, length, true)) >= 0; ) {
      length += count;
      if (length == samples.length) {
        samples = Arrays.copyOf(samples, Math.min(most, length + length / 2 + BUFFER_BYTES));
      }
    }
    samples = Arrays.copyOf(samples, length);
    return Audio.of(samples, rate());
  }

  /**
   * Reads into the array from an offset. If it is part of a {@code whole} recording, NaN and
   * infinity are errors, and the channels are judged only at the end.
   */
  private int read(float[] samples, int offset, boolean whole) throws IOException {
    int frameBytes = format.frameBytes();
    int wanted = Math.min(samples.length - offset, BUFFER_BYTES / frameBytes) * frameBytes;
    while (held < Math.min(wanted, frameBytes)) {
      int count = in.read(buffer, held, wanted - held);
      if (count < 0) {
        mixer.checkPhase();
        return -1;
      }
      held += count;
    }
    int frames = held / frameBytes;
    mixer.mix(bytes, shorts, frames, samples, offset, whole);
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
