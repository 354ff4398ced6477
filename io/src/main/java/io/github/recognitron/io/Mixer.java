package io.github.recognitron.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;

/** Turns frames of bytes into samples, by the mean of their channels. */
final class Mixer {
  /** Unrelated channels lose no power in their sum. These keep less than this share of it. */
  private static final double CANCELLED = 0.1;

  /** Below this power, 70 dB under full scale, there is no sound to lose. */
  private static final double QUIET = 1e-7;

  private final SampleFormat format;
  private final String name;
  private final short[] shorts;
  private final double[] sums;
  private double squares;
  private double mixedSquares;
  private long position;

  Mixer(SampleFormat format, String name, int mostFrames) {
    this.format = format;
    this.name = name;
    shorts = new short[format.isMonoShorts() ? mostFrames : 0];
    sums = new double[format.channels];
  }

  /**
   * Mixes the first frames of the bytes, which are also seen as {@code view}.
   *
   * @param whole whether they are part of a recording that is read whole, and not of a stream
   */
  void mix(ByteBuffer bytes, ShortBuffer view, int frames, float[] into, int offset, boolean whole)
      throws IOException {
    if (format.isMonoShorts()) {
      view.rewind();
      view.get(shorts, 0, frames);
      for (int i = 0; i < frames; i++) {
        into[offset + i] = shorts[i] * 0x1p-15f;
      }
      return;
    }
    for (int i = 0; i < frames; i++) {
      into[offset + i] = mix(bytes, i, whole);
      if (!whole && position % format.rate == 0) {
        checkPhase();
      }
    }
  }

  private float mix(ByteBuffer bytes, int frame, boolean whole) throws IOException {
    position++;
    double sum = 0;
    for (int channel = 0; channel < sums.length; channel++) {
      double sample = format.sample(bytes, frame, channel);
      if (Float.isFinite((float) sample)) {
        sum += sample;
        sums[channel] += sample;
        squares += sample * sample;
      } else if (whole) {
        throw Faults.problem(
            name, "sample " + position + " of channel " + (channel + 1) + " is " + (float) sample);
      }
    }
    mixedSquares += sum * sum;
    return (float) (sum / sums.length);
  }

  /** Fails if the channels so far cancel. Their constant offsets are no sound, and do not count. */
  void checkPhase() throws IOException {
    double apart = squares;
    double total = 0;
    for (double sum : sums) {
      apart -= sum * sum / (double) position;
      total += sum;
    }
    double together = mixedSquares - total * total / (double) position;
    if (apart > QUIET * (double) position && together < CANCELLED * apart) {
      throw Faults.problem(
          name,
          "its channels are in opposite phase, so they cancel when mixed; keep one, or invert one");
    }
  }
}
