package io.github.recognitron.core.kernel;

/**
 * The state of Isomichi's stream recogniser, with a cell for each frame of each template, end to
 * end. Values are costs: minus the logarithms of the paper's similarities.
 *
 * <p>With ⊗ a sum, or a maximum for Max-Min, {@link Kernels#advance} gives each cell e from {@value
 * #FIRST} on the {@code next} total {@code costs[e]} ⊗ the least of
 *
 * <ul>
 *   <li>{@code totals[e − 1]}, at equal speed;
 *   <li>{@code totals[e − 2]} ⊗ ({@code costs[e − 1] + fastPenalty}), at double speed;
 *   <li>{@code held[e]}, at half speed,
 * </ul>
 *
 * <p>the earliest of them winning a tie, and then sets {@code held[e]} to {@code totals[e − 1]} ⊗
 * ({@code costs[e] + slowPenalty}). Beside each total goes the number of frames that its path took.
 */
public final class StreamCells {
  /** The first cell that is advanced. */
  public static final int FIRST = Kernels.WARP_LANES;

  /** Whether ⊗ is the maximum. */
  public final boolean bottleneck;

  public final float fastPenalty;
  public final float slowPenalty;
  public final float[] costs;
  public final float[] held;
  public final float[] heldFrames;
  public float[] totals;
  public float[] frames;
  public float[] next;
  public float[] nextFrames;

  /** Makes at least so many cells, with every value 0. */
  public StreamCells(int count, boolean bottleneck, float fastPenalty, float slowPenalty) {
    int size = PackedVectors.roundUp(count);
    this.bottleneck = bottleneck;
    this.fastPenalty = fastPenalty;
    this.slowPenalty = slowPenalty;
    costs = new float[size];
    held = new float[size];
    heldFrames = new float[size];
    totals = new float[size];
    frames = new float[size];
    next = new float[size];
    nextFrames = new float[size];
  }

  /** Makes the next values the current ones. */
  public void swap() {
    float[] old = totals;
    totals = next;
    next = old;
    old = frames;
    frames = nextFrames;
    nextFrames = old;
  }
}
