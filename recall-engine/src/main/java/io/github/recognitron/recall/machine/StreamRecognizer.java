package io.github.recognitron.recall.machine;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.core.kernel.StreamCells;
import java.util.Arrays;
import java.util.List;

/**
 * Isomichi's segmentation-free recogniser (§3). At every frame of a stream it gives, for each
 * template, the best match that ends there, wherever that began. A match may run at half, equal or
 * double speed from step to step.
 *
 * <p>Frames have the similarity exp(−|x − y|), and all values are kept as costs, minus logarithms.
 * A frame takes constant work and allocates nothing. Not safe to share between threads.
 */
public final class StreamRecognizer {
  /**
   * Before each template come a cell that is never reached and a cell that always starts afresh.
   */
  private static final int GUARDS = 2;

  /** Frames that are not finite cost this: far more than any match, yet safe to add up. */
  private static final float WORST = 1e30f;

  private final int[] lengths;
  private final int[] firstCells;
  private final int channels;
  private final StreamCells cells;
  private final float[][] input = new float[1][];
  private final float[][] costs;
  private final boolean linear;
  private final PackedVectors table;

  private StreamRecognizer(
      List<Sequence> templates, boolean bottleneck, boolean linear, double fast, double slow) {
    this.linear = linear;
    Require.that(!templates.isEmpty(), "there are no templates");
    Require.that(fast > 0 && fast <= 1 && slow > 0 && slow <= 1, "α1 and α2 must be in (0, 1]");
    lengths = templates.stream().mapToInt(Sequence::length).toArray();
    channels = templates.get(0).channels();
    firstCells = new int[lengths.length];
    int end = StreamCells.FIRST;
    for (int t = 0; t < lengths.length; t++) {
      Require.that(lengths[t] > 0, "template %d has no frames", t + 1);
      firstCells[t] = end + GUARDS;
      end = firstCells[t] + lengths[t];
    }
    cells =
        new StreamCells(end, bottleneck, (float) Math.log(1 / fast), (float) Math.log(1 / slow));
    costs = new float[][] {cells.costs};
    table = pack(templates, lengths, firstCells, channels, cells.costs.length);
    reset();
  }

  /**
   * Returns the Max-Product recogniser, which multiplies the similarities along a path.
   *
   * @param fast α1, the factor on a step that takes two template frames at once
   * @param slow α2, the factor on a step that takes two frames of the stream
   */
  public static StreamRecognizer maxProduct(List<Sequence> templates, double fast, double slow) {
    return new StreamRecognizer(
        templates, /* bottleneck= */ false, /* linear= */ false, fast, slow);
  }

  /** Returns the Max-Min recogniser, which judges a path by its worst pair of frames. */
  public static StreamRecognizer maxMin(List<Sequence> templates, double fast, double slow) {
    return new StreamRecognizer(templates, /* bottleneck= */ true, /* linear= */ false, fast, slow);
  }

  /**
   * Returns the Max-Product recogniser whose templates hold weights w, which may be learned. A
   * frame x costs 1 − w · x, or 0 if that is less: the cosine distance, if both have unit length.
   */
  public static StreamRecognizer weighing(List<Sequence> weights, double fast, double slow) {
    return new StreamRecognizer(weights, /* bottleneck= */ false, /* linear= */ true, fast, slow);
  }

  private static PackedVectors pack(
      List<Sequence> templates, int[] lengths, int[] firstCells, int channels, int size) {
    float[][] byChannel = new float[channels][size];
    for (int t = 0; t < lengths.length; t++) {
      Sequence template = templates.get(t);
      Require.that(
          template.channels() == channels && template.length() == lengths[t],
          "template %d must have %d frames of %d channels",
          t + 1,
          lengths[t],
          channels);
      for (int c = 0; c < channels; c++) {
        System.arraycopy(template.channel(c), 0, byChannel[c], firstCells[t], lengths[t]);
      }
    }
    return Kernels.chosen().pack(byChannel);
  }

  /** Takes the next frame. One that is not finite spoils only the matches that include it. */
  public void step(float[] frame) {
    if (frame.length != channels) {
      throw Require.failure("expected %d channels, but got %d", channels, frame.length);
    }
    input[0] = frame;
    if (!(Vectors.peak(frame) < Math.sqrt(WORST))) {
      Arrays.fill(cells.costs, WORST);
    } else if (linear) {
      table.products(input, 1, costs);
      shortfalls(cells.costs);
    } else {
      table.squaredDistances(input, 1, 0, cells.costs.length, costs);
      Kernels.chosen().roots(cells.costs, 0, cells.costs.length, WORST);
    }
    Kernels.chosen().advance(cells);
    cells.swap();
    openStarts();
  }

  private static void shortfalls(float[] products) {
    for (int i = 0; i < products.length; i++) {
      products[i] = Math.max(0, 1 - products[i]);
    }
  }

  private void openStarts() {
    for (int first : firstCells) {
      cells.totals[first - 2] = Float.POSITIVE_INFINITY;
      cells.totals[first - 1] = 0;
      cells.frames[first - 1] = 0;
    }
  }

  /** Forgets the stream so far. */
  public void reset() {
    Arrays.fill(cells.totals, Float.POSITIVE_INFINITY);
    Arrays.fill(cells.held, Float.POSITIVE_INFINITY);
    openStarts();
  }

  /** Returns the number of templates. */
  public int size() {
    return lengths.length;
  }

  /** Returns −ln B of the template's best match that ends at the last frame; infinite if none. */
  public double cost(int template) {
    return cells.totals[firstCells[template] + lengths[template] - 1];
  }

  /** Returns how many frames of the stream that match covers. */
  public int duration(int template) {
    return (int) cells.frames[firstCells[template] + lengths[template] - 1];
  }

  /** Returns that match's cost for each frame, which compares across templates of any length. */
  public double meanCost(int template) {
    return cells.bottleneck
        ? cost(template)
        : cost(template) / Math.max(lengths[template], duration(template));
  }
}
