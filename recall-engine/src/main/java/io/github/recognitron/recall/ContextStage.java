package io.github.recognitron.recall;

import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * A second recall for each frame of a sequence, which sees what the first made of the neighbouring
 * frames (Suzuki, §3.4). Where there is no neighbour, the mean pattern stands in: the priors
 * (3.63).
 *
 * <p>A context pattern holds the square roots of the frame's own similarities, and then of each
 * neighbour's, summed within groups of categories. Train the second engine on what the first made
 * of frames that it was not trained on, or it learns to trust the first too much.
 */
public final class ContextStage implements Part {
  private static final int FARTHEST = 1000;

  private final int[] offsets;
  private final int groupSize;
  private final float[] edge;

  private ContextStage(int[] offsets, int groupSize, float[] edge) {
    Require.that(
        groupSize > 0 && edge.length % groupSize == 0,
        "%d categories do not form groups of %d",
        edge.length,
        groupSize);
    for (int offset : offsets) {
      Require.that(offset >= -FARTHEST && offset <= FARTHEST, "an offset cannot be %d", offset);
    }
    this.offsets = offsets;
    this.groupSize = groupSize;
    this.edge = edge;
  }

  /**
   * Returns a stage over the first engine's categories.
   *
   * @param priors the prior of each category
   * @param groupSize how many consecutive categories, such as the states of a phone, count as one
   *     in a neighbour
   * @param offsets where the neighbours are, in frames
   */
  public static ContextStage of(double[] priors, int groupSize, int... offsets) {
    return new ContextStage(offsets.clone(), groupSize, Vectors.narrow(priors));
  }

  /** Returns how many frames away the farthest neighbour is. */
  public int reach() {
    return Arrays.stream(offsets).map(Math::abs).max().orElse(0);
  }

  /** Returns how many frames later the latest neighbour is. */
  public int ahead() {
    return Arrays.stream(offsets).reduce(0, Math::max);
  }

  /** Returns the space of context patterns. */
  public VectorSpace space() {
    return new VectorSpace(edge.length + offsets.length * (edge.length / groupSize));
  }

  /** Recalls every frame of a sequence again, in its context. */
  public <P> List<Recall<float[]>> recall(List<Recall<P>> first, RecallEngine<float[]> second) {
    return second.recallAll(
        patterns(first.stream().map(frame -> Vectors.narrow(frame.evidence().toArray())).toList()));
  }

  /**
   * Returns the context pattern of each frame, given each frame's similarities. The list makes a
   * pattern when it is asked for one, so it takes little more memory than the similarities do.
   */
  public List<float[]> patterns(List<float[]> similarities) {
    float[][] own = similarities.stream().map(frame -> roots(frame, 1)).toArray(float[][]::new);
    float[][] grouped = similarities.stream().map(f -> roots(f, groupSize)).toArray(float[][]::new);
    float[] beyond = roots(edge, groupSize);
    int dimension = space().dimension();
    return Lists.computed(
        own.length,
        frame -> {
          float[] pattern = Arrays.copyOf(own[frame], dimension);
          for (int k = 0; k < offsets.length; k++) {
            int at = frame + offsets[k];
            float[] neighbour = at >= 0 && at < own.length ? grouped[at] : beyond;
            System.arraycopy(neighbour, 0, pattern, edge.length + k * beyond.length, beyond.length);
          }
          return pattern;
        });
  }

  /** Roots spread out the small similarities, which are most of them. */
  private float[] roots(float[] similarities, int size) {
    if (similarities.length != edge.length) {
      throw Require.failure(
          "expected %d similarities, but got %d", edge.length, similarities.length);
    }
    float[] roots = new float[similarities.length / size];
    for (int group = 0; group < roots.length; group++) {
      float sum = 0;
      for (int j = group * size; j < (group + 1) * size; j++) {
        sum += similarities[j];
      }
      roots[group] = (float) Math.sqrt(sum);
    }
    return roots;
  }

  @Override
  public String partName() {
    return "context-stage";
  }

  @Override
  public void save(PartWriter out) {
    out.write(offsets).writeInt(groupSize).write(edge);
  }

  static ContextStage read(PartReader in) {
    return new ContextStage(in.read(int[].class), in.readInt(), in.read(float[].class));
  }
}
