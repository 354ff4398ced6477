package io.github.recognitron.core.kernel;

/** One frame of the stream recogniser, a cell at a time. */
final class PlainStream {
  private PlainStream() {}

  static void advance(StreamCells cells) {
    float[] costs = cells.costs;
    float[] totals = cells.totals;
    float[] frames = cells.frames;
    boolean bottleneck = cells.bottleneck;
    for (int e = StreamCells.FIRST; e < costs.length; e++) {
      float best = totals[e - 1];
      float taken = frames[e - 1];
      float fast = join(totals[e - 2], costs[e - 1] + cells.fastPenalty, bottleneck);
      if (fast < best) {
        best = fast;
        taken = frames[e - 2];
      }
      if (cells.held[e] < best) {
        best = cells.held[e];
        taken = cells.heldFrames[e];
      }
      cells.next[e] = join(best, costs[e], bottleneck);
      cells.nextFrames[e] = taken + 1;
      cells.held[e] = join(totals[e - 1], costs[e] + cells.slowPenalty, bottleneck);
      cells.heldFrames[e] = frames[e - 1] + 1;
    }
  }

  private static float join(float a, float b, boolean bottleneck) {
    return bottleneck ? Math.max(a, b) : a + b;
  }
}
