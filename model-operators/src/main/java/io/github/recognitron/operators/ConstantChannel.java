package io.github.recognitron.operators;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/**
 * {@link ConstantCoordinate} frame by frame (Suzuki, C.14): a sequence carries a last channel of 1,
 * so that T can discard scale and lose nothing.
 */
public enum ConstantChannel implements ModelOperator<Sequence>, Part {
  /** The one instance. */
  OPERATOR;

  private static final FramewiseOperator FRAMES =
      new FramewiseOperator(ConstantCoordinate.OPERATOR);

  /** Returns the sequence with a last channel of 1. */
  public static Sequence append(Sequence values) {
    return withChannels(values, values.channels() + 1);
  }

  /** Returns a model without its last channel. */
  public static Sequence strip(Sequence model) {
    return withChannels(model, model.channels() - 1);
  }

  private static Sequence withChannels(Sequence sequence, int channels) {
    float[] values = new float[Math.multiplyExact(sequence.length(), channels)];
    for (int t = 0, length = sequence.length(); t < length; t++) {
      for (int c = 0; c < channels; c++) {
        values[t * channels + c] = c < sequence.channels() ? sequence.get(t, c) : 1;
      }
    }
    return Sequence.interleaved(values, channels);
  }

  @Override
  public Sequence apply(Sequence pattern) {
    for (int t = 0, length = pattern.length(); t < length; t++) {
      if (pattern.get(t, pattern.channels() - 1) != 1) {
        return FRAMES.apply(pattern);
      }
    }
    return pattern;
  }

  @Override
  public String partName() {
    return "constant-channel";
  }

  @Override
  public void save(PartWriter out) {}
}
