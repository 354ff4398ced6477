package io.github.recognitron.trees.prosody;

import io.github.recognitron.core.internal.Require;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Cuts a contour into strokes as it arrives, by the randomised Hough transform.
 *
 * <p>Each new point is paired with a few earlier ones, drawn at random, and each pair votes for the
 * line through it. Once the newest points have all left the band around the leading line, the
 * points before them are given out as a stroke, and voting starts again. A stroke also ends at a
 * gap. Memory is flat. Not safe to share between threads.
 */
public final class HoughSegmenter implements DoubleConsumer {
  /** The pairs drawn for each point. */
  private static final int VOTES = 16;

  /** So many points in a row off the line end a stroke: the paper's m. */
  private static final int STRAYS = 4;

  /** The frames without a value that a stroke may bridge. */
  private static final int LONGEST_GAP = 3;

  /** The fewest and the most points in a stroke. */
  private static final int FEWEST = 5;

  private static final int MOST = 300;

  /** Lines in neighbouring cells part by the tolerance over so many frames. */
  private static final double CELL_FRAMES = 10;

  private final double frameSeconds;
  private final double tolerance;
  private final long seed;
  private final Consumer<Stroke> sink;
  private final Map<Long, Cell> cells = new HashMap<>();
  private final long[] frames = new long[MOST];
  private final double[] values = new double[MOST];
  private SplittableRandom random;
  private Cell leader = new Cell();
  private int count;
  private long frame;

  /** A cell of the accumulator, with the sums of the lines that voted for it. */
  private static final class Cell {
    int votes;
    double slopes;
    double offsets;
  }

  /** A line over the frames since the stroke's first. */
  private record Line(double slope, double offset) {
    double at(double time) {
      return offset + slope * time;
    }
  }

  /**
   * Starts a contour.
   *
   * @param frameSeconds the time from one value to the next; the first is at time 0
   * @param tolerance ε, how far a point may lie from its line
   */
  public HoughSegmenter(double frameSeconds, double tolerance, long seed, Consumer<Stroke> sink) {
    Require.that(
        frameSeconds > 0 && Double.isFinite(frameSeconds),
        "a frame cannot last %s s",
        frameSeconds);
    Require.that(
        tolerance > 0 && Double.isFinite(tolerance),
        "the tolerance must be positive, not %s",
        tolerance);
    this.frameSeconds = frameSeconds;
    this.tolerance = tolerance;
    this.seed = seed;
    this.sink = sink;
    this.random = new SplittableRandom(seed);
  }

  /** Takes the next frame's value. One that is not finite is a frame without a value. */
  @Override
  public void accept(double value) {
    if (Double.isFinite(value)) {
      frames[count] = frame;
      values[count] = value;
      vote(count++);
      int fitting = fitting(line());
      if (count - fitting >= STRAYS || count == MOST) {
        cut(Math.max(1, fitting));
      }
    } else if (count > 0 && frame - frames[count - 1] > LONGEST_GAP) {
      cut(count);
    }
    frame++;
  }

  /** Ends the contour: delivers the last stroke, then starts again from time 0. */
  public void flush() {
    cut(count);
    frame = 0;
  }

  private void vote(int point) {
    for (int i = 0; i < VOTES && point > 0; i++) {
      int other = random.nextInt(point);
      double slope = (values[point] - values[other]) / (time(point) - time(other));
      double offset = values[point] - slope * time(point);
      // Cells are measured from the first point, so that a higher voice fills the same ones.
      long row = Math.round(slope * CELL_FRAMES / tolerance);
      long column = Math.round((offset - values[0]) / tolerance);
      Cell cell = cells.computeIfAbsent((row << 32) + column, key -> new Cell());
      cell.votes++;
      cell.slopes += slope;
      cell.offsets += offset;
      leader = cell.votes > leader.votes ? cell : leader;
    }
  }

  /** Returns the least-squares line through the points near the leading cell's line. */
  private Line line() {
    Line voted =
        leader.votes == 0
            ? new Line(0, values[0])
            : new Line(leader.slopes / leader.votes, leader.offsets / leader.votes);
    double n = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    for (int i = 0; i < count; i++) {
      if (isNear(voted, i)) {
        n++;
        x += time(i);
        y += values[i];
        xx += time(i) * time(i);
        xy += time(i) * values[i];
      }
    }
    double slope = (n * xy - x * y) / (n * xx - x * x);
    return n < 2 ? voted : new Line(slope, (y - slope * x) / n);
  }

  /** Returns the number of points up to the last one that is near the line. */
  private int fitting(Line line) {
    int end = count;
    while (end > 0 && !isNear(line, end - 1)) {
      end--;
    }
    return end;
  }

  private boolean isNear(Line line, int point) {
    return Math.abs(values[point] - line.at(time(point))) <= tolerance;
  }

  private double time(int point) {
    return (double) (frames[point] - frames[0]);
  }

  /**
   * Gives out those of the first points that fit, if they are enough; the later ones vote afresh.
   */
  private void cut(int points) {
    Line line = line();
    int[] near = IntStream.range(0, points).filter(point -> isNear(line, point)).toArray();
    if (near.length >= FEWEST) {
      int first = near[0];
      int last = near[near.length - 1];
      sink.accept(
          new Stroke(
              (frames[first] - 0.5) * frameSeconds,
              (frames[last] + 0.5) * frameSeconds,
              line.at(time(first) - 0.5),
              line.at(time(last) + 0.5)));
    }
    count -= points;
    System.arraycopy(frames, points, frames, 0, count);
    System.arraycopy(values, points, values, 0, count);
    cells.clear();
    leader = new Cell();
    // Every stroke draws the same numbers, so that a change in one leaves the later ones alone.
    random = new SplittableRandom(seed);
    for (int point = 0; point < count; point++) {
      vote(point);
    }
  }
}
