package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Dynamic time warping (Suzuki, C.31-C.33): the least sum of frame distances along a path from the
 * first frames to the last, a diagonal step counting twice, over the sum of the lengths.
 *
 * <p>It is symmetric, and 0 between (1, 2) and (1, 1, 2), so it is no metric. An empty sequence is
 * infinitely far from any other. Time grows as the product of the lengths. Immutable.
 */
public final class TimeWarp implements Distance<Sequence>, Part {
  /** A path needs a byte for each pair of frames. */
  private static final long MOST_PATH_CELLS = 1L << 30;

  private static final byte DIAGONAL = 0;
  private static final byte DOWN = 1;
  private static final byte ACROSS = 2;

  private final Distance<float[]> frames;
  private final int band;
  private final boolean plainSum;

  private TimeWarp(Distance<float[]> frames, int band, boolean plainSum) {
    Require.that(band >= 0, "the band must be 0 or more, not %d", band);
    this.frames = frames;
    this.band = band;
    this.plainSum = plainSum;
  }

  /** Returns warping over any distance between frames, with no band. */
  public static TimeWarp of(Distance<float[]> frames) {
    return new TimeWarp(frames, Integer.MAX_VALUE, false);
  }

  /**
   * Returns this warping with paths kept within so many frames of the diagonal. Where lengths
   * differ, the band is wider by the difference, so that a path always exists.
   */
  public TimeWarp withBand(int frames) {
    return new TimeWarp(this.frames, frames, plainSum);
  }

  /**
   * Returns the form that most libraries use: every step counts once, and the sum is not divided.
   */
  public TimeWarp withPlainSum() {
    return new TimeWarp(frames, band, true);
  }

  @Override
  public double between(Sequence first, Sequence second) {
    return fill(first, second, null);
  }

  /** Returns the frames that a best path pairs, in order. It is empty if either sequence is. */
  public List<FramePair> path(Sequence first, Sequence second) {
    Require.that(
        (long) first.length() * second.length() <= MOST_PATH_CELLS,
        "%d frames by %d are too many to align; the limit is 2^30 pairs",
        first.length(),
        second.length());
    byte[][] steps = new byte[first.length()][second.length()];
    fill(first, second, steps);
    Deque<FramePair> path = new ArrayDeque<>();
    for (int i = first.length() - 1, j = second.length() - 1; i >= 0 && j >= 0; ) {
      path.push(new FramePair(i, j));
      byte step = steps[i][j];
      i -= step == ACROSS ? 0 : 1;
      j -= step == DOWN ? 0 : 1;
    }
    return List.copyOf(path);
  }

  /**
   * Returns the map from a sequence to its distance from each template, in single precision. With a
   * {@link FrameDistance} it takes many templates at once, and is tens of times faster than a loop.
   */
  public FeatureMap<Sequence> toEach(List<Sequence> templates) {
    List<Sequence> kept = List.copyOf(templates);
    return frames instanceof FrameDistance known && !kept.isEmpty()
        ? new WarpBank(this, known, kept)
        : query ->
            Vectors.narrow(
                kept.stream().mapToDouble(template -> between(query, template)).toArray());
  }

  private double fill(Sequence first, Sequence second, byte @Nullable [][] steps) {
    new SequenceSpace(first.channels()).check(second);
    int rows = first.length();
    int columns = second.length();
    float[][] others = IntStream.range(0, columns).mapToObj(second::frame).toArray(float[][]::new);
    double[] totals = new double[columns + 1];
    Arrays.fill(totals, 1, totals.length, Double.POSITIVE_INFINITY);
    for (int i = 0; i < rows; i++) {
      float[] frame = first.frame(i);
      int from = firstColumn(i, rows, columns);
      double diagonal = totals[from];
      totals[from] = Double.POSITIVE_INFINITY;
      for (int j = from; j < endColumn(i, rows, columns); j++) {
        double cost = frames.between(frame, others[j]);
        double slanted = diagonal + (i + j == 0 ? 0 : surcharge() * cost);
        diagonal = totals[j + 1];
        double best = Math.min(slanted, Math.min(diagonal, totals[j]));
        if (steps != null) {
          steps[i][j] = best == slanted ? DIAGONAL : best == diagonal ? DOWN : ACROSS;
        }
        totals[j + 1] = cost + best;
      }
    }
    return scaled(totals[columns], rows, columns);
  }

  /** Returns what a diagonal step pays beyond its cost, as a share of that cost. */
  float surcharge() {
    return plainSum ? 0 : 1;
  }

  /** Returns whether {@link #toEach} takes many templates at once. */
  public boolean isBanked() {
    return frames instanceof FrameDistance;
  }

  boolean isBanded() {
    return band < Integer.MAX_VALUE;
  }

  int firstColumn(int row, int rows, int columns) {
    return (int) Math.max(0, (long) row - band + Math.min(0, columns - rows));
  }

  int endColumn(int row, int rows, int columns) {
    return (int) Math.min(columns, (long) row + band + Math.max(0, columns - rows) + 1);
  }

  double scaled(double total, int rows, int columns) {
    return plainSum ? total : total / Math.max(1, rows + columns);
  }

  @Override
  public String partName() {
    return "time-warp";
  }

  @Override
  public void save(PartWriter out) {
    out.write(frames).writeInt(band).writeBoolean(plainSum);
  }

  static TimeWarp read(PartReader in) {
    return new TimeWarp(in.read(Distance.class), in.readInt(), in.readBoolean());
  }
}
