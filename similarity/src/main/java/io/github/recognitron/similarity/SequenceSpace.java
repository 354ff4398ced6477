package io.github.recognitron.similarity;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Sequences of any length with the same channels. One with no frames, or only zeros, is 0. To blend
 * sequences, the others are warped onto the heaviest, and the paired frames are averaged.
 */
public record SequenceSpace(int channels) implements DivisibleSpace<Sequence>, Part {
  private static final TimeWarp WARP = TimeWarp.of(FrameDistance.SQUARED);
  private static final VectorSpace VALUES = new VectorSpace(1);

  public SequenceSpace {
    Require.that(channels > 0, "a sequence needs at least one channel, not %d", channels);
  }

  @Override
  public Sequence zero() {
    return Sequence.interleaved(new float[0], channels);
  }

  @Override
  public boolean isZero(Sequence pattern) {
    return VALUES.isZero(pattern.toArray());
  }

  @Override
  public Sequence scale(Sequence pattern, double factor) {
    double[] scaled =
        Arrays.stream(Vectors.widen(pattern.toArray())).map(value -> value * factor).toArray();
    return Sequence.interleaved(Vectors.narrow(scaled), channels);
  }

  @Override
  public Sequence blend(List<Sequence> patterns, double[] weights) {
    Sequence heaviest = patterns.get(Vectors.argMax(weights));
    double[] sum = new double[heaviest.length() * channels];
    for (int k = 0; k < weights.length; k++) {
      List<FramePair> path = WARP.path(heaviest, patterns.get(k));
      int[] partners = new int[heaviest.length()];
      path.forEach(pair -> partners[pair.first()]++);
      for (FramePair pair : path) {
        for (int c = 0; c < channels; c++) {
          sum[pair.first() * channels + c] +=
              weights[k] * patterns.get(k).get(pair.second(), c) / partners[pair.first()];
        }
      }
    }
    return Sequence.interleaved(Vectors.narrow(sum), channels);
  }

  @Override
  public boolean same(Sequence first, Sequence second) {
    return sameAs(first).test(second);
  }

  @Override
  public Predicate<Sequence> sameAs(Sequence pattern) {
    Predicate<float[]> sameValues = VALUES.sameAs(pattern.toArray());
    return other -> other.length() == pattern.length() && sameValues.test(other.toArray());
  }

  @Override
  public void check(Sequence pattern) {
    if (pattern.channels() != channels) {
      throw Require.failure("expected %d channels, but got %d", channels, pattern.channels());
    }
  }

  @Override
  public Grid grid(Sequence pattern) {
    return new Grid(pattern.length(), 1, channels);
  }

  @Override
  public float[] values(Sequence pattern) {
    return pattern.toArray();
  }

  @Override
  public Sequence withValues(Sequence pattern, float[] values) {
    return Sequence.interleaved(values, channels);
  }

  @Override
  public String partName() {
    return "sequence-space";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(channels);
  }
}
