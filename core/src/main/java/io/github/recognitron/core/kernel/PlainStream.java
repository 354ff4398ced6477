package io.github.recognitron.core.kernel;

/**
 * One frame of the stream recogniser, a cell at a time. Which step wins cannot be foreseen, so it
 * is chosen without a branch: costs are not negative, and order like their bits.
 */
final class PlainStream {
  private PlainStream() {}

  static void advance(StreamCells cells) {
    float[] costs = cells.costs;
    float[] totals = cells.totals;
    float[] frames = cells.frames;
    float[] held = cells.held;
    float[] heldFrames = cells.heldFrames;
    boolean bottleneck = cells.bottleneck;
    for (int e = StreamCells.FIRST; e < costs.length; e++) {
      int equal = bits(totals[e - 1]);
      int fast = bits(join(totals[e - 2], costs[e - 1] + cells.fastPenalty, bottleneck));
      int taken = ifLess(fast, equal, bits(frames[e - 2]), bits(frames[e - 1]));
      int best = Math.min(fast, equal);
      taken = ifLess(bits(held[e]), best, bits(heldFrames[e]), taken);
      best = Math.min(bits(held[e]), best);
      cells.next[e] = join(Float.intBitsToFloat(best), costs[e], bottleneck);
      cells.nextFrames[e] = Float.intBitsToFloat(taken) + 1;
      held[e] = join(totals[e - 1], costs[e] + cells.slowPenalty, bottleneck);
      heldFrames[e] = frames[e - 1] + 1;
    }
  }

  private static int bits(float value) {
    return Float.floatToRawIntBits(value);
  }

  private static int ifLess(int a, int b, int then, int otherwise) {
    return otherwise ^ ((then ^ otherwise) & ((a - b) >> 31));
  }

  private static float join(float a, float b, boolean bottleneck) {
    return bottleneck ? Math.max(a, b) : a + b;
  }
}
