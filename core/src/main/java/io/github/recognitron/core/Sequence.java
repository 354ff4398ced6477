package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Frames in order of time, each with one finite value for every channel. Immutable. */
public final class Sequence implements Part {
  private final float[] values;
  private final int channels;

  private Sequence(float[] values, int channels) {
    Require.that(channels > 0, "a sequence needs at least one channel");
    Require.that(
        values.length % channels == 0,
        "%d values do not fill frames of %d channels",
        values.length,
        channels);
    for (int i = 0; i < values.length; i++) {
      if (!Float.isFinite(values[i])) {
        throw Require.failure(
            "frame %d, channel %d is %s", i / channels + 1, i % channels + 1, values[i]);
      }
    }
    this.values = values;
    this.channels = channels;
  }

  /** Copies a series of one channel. */
  public static Sequence of(float... values) {
    return interleaved(values, 1);
  }

  /** Copies values that are given frame after frame. */
  public static Sequence interleaved(float[] values, int channels) {
    return new Sequence(values.clone(), channels);
  }

  /** Copies at least one frame; all must be equally wide. */
  public static Sequence ofFrames(float[]... frames) {
    Require.that(frames.length > 0, "there are no frames");
    int channels = frames[0].length;
    float[] values = new float[Math.multiplyExact(frames.length, channels)];
    for (int t = 0; t < frames.length; t++) {
      if (frames[t].length != channels) {
        throw Require.failure("frame %d has %d values, not %d", t + 1, frames[t].length, channels);
      }
      System.arraycopy(frames[t], 0, values, t * channels, channels);
    }
    return new Sequence(values, channels);
  }

  /** Copies at least one channel; all must be equally long. */
  public static Sequence ofChannels(float[]... channels) {
    Require.that(channels.length > 0, "a sequence needs at least one channel");
    int length = channels[0].length;
    float[] values = new float[Math.multiplyExact(length, channels.length)];
    for (int c = 0; c < channels.length; c++) {
      if (channels[c].length != length) {
        throw Require.failure(
            "channel %d has %d values, not %d", c + 1, channels[c].length, length);
      }
      for (int t = 0; t < length; t++) {
        values[t * channels.length + c] = channels[c][t];
      }
    }
    return new Sequence(values, channels.length);
  }

  /** Returns the number of frames. */
  public int length() {
    return values.length / channels;
  }

  /** Returns the number of values in a frame. */
  public int channels() {
    return channels;
  }

  /** Returns one value. */
  public float get(int frame, int channel) {
    return values[frame * channels + Objects.checkIndex(channel, channels)];
  }

  /** Returns a copy of one frame. */
  public float[] frame(int frame) {
    float[] copy = new float[channels];
    copyFrame(frame, copy, 0);
    return copy;
  }

  /** Copies one frame into {@code target}, from {@code offset} on. */
  public void copyFrame(int frame, float[] target, int offset) {
    System.arraycopy(values, frame * channels, target, offset, channels);
  }

  /** Returns a copy of one channel. */
  public float[] channel(int channel) {
    float[] copy = new float[length()];
    for (int t = 0; t < copy.length; t++) {
      copy[t] = get(t, channel);
    }
    return copy;
  }

  /** Returns the frames from {@code from} up to, but not including, {@code to}. */
  public Sequence slice(int from, int to) {
    Objects.checkFromToIndex(from, to, length());
    return new Sequence(Arrays.copyOfRange(values, from * channels, to * channels), channels);
  }

  /** Returns the means of so many equal parts, which are 0 if there are no frames. */
  public Sequence averagedTo(int parts) {
    long frames = length();
    float[] means = new float[Math.multiplyExact(parts, channels)];
    for (int part = 0; part < parts && frames > 0; part++) {
      int from = (int) (part * frames / parts);
      int to = (int) (((part + 1) * frames + parts - 1) / parts);
      for (int c = 0; c < channels; c++) {
        double sum = 0;
        for (int t = from; t < to; t++) {
          sum += values[t * channels + c];
        }
        means[part * channels + c] = (float) (sum / (to - from));
      }
    }
    return new Sequence(means, channels);
  }

  /** Returns a copy of the values, frame after frame. */
  public float[] toArray() {
    return values.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sequence sequence
        && channels == sequence.channels
        && Arrays.equals(values, sequence.values);
  }

  @Override
  public int hashCode() {
    return 31 * channels + Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return length() + " frames of " + channels + ": " + new VectorSpace(1).describe(values);
  }

  @Override
  public String partName() {
    return "sequence";
  }

  @Override
  public void save(PartWriter out) {
    out.write(values).writeInt(channels);
  }

  static Sequence read(PartReader in) {
    return new Sequence(in.read(float[].class), in.readInt());
  }
}
