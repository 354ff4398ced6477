package io.github.recognitron.core.kernel;

/**
 * The kernels in plain Java. The JIT compiler vectorises a loop only in a small method whose arrays
 * all share one index, so each inner loop has that form.
 */
final class PlainKernels implements Kernels {
  static final PlainKernels INSTANCE = new PlainKernels();

  private static final double LN_2 = Math.log(2);
  private static final double LOG2_E = 1 / LN_2;

  private PlainKernels() {}

  @Override
  public void addProduct(float[][] left, float[][] right, float[][] sum) {
    PlainProduct.add(left, right, sum);
  }

  @Override
  public FrameTable packFrames(float[][] byChannel) {
    return new PlainFrameTable(byChannel);
  }

  @Override
  public void warp(float[][] costs, int rows, float surcharge, float[] totals, int from, int to) {
    PlainWarp.advance(costs, rows, surcharge, totals, from, to);
  }

  @Override
  public Convolver convolver(int longest, int widestDilation) {
    return new PlainConvolver(longest);
  }

  @Override
  public void advance(StreamCells cells) {
    PlainStream.advance(cells);
  }

  @Override
  public void exp(float[] values) {
    for (int i = 0; i < values.length; i++) {
      values[i] = exp(values[i]);
    }
  }

  /** 2^n e^r, with e^r by its Taylor series: several times faster than {@link Math#exp}. */
  private static float exp(float x) {
    if (x < -87) {
      return 0;
    }
    int n = (int) (x * LOG2_E + 200.5) - 200;
    float r = (float) (x - n * LN_2);
    float square = r * r;
    float series =
        1
            + r
            + square
                * (0.5f + r * (1f / 6) + square * (1f / 24 + r * (1f / 120) + square * (1f / 720)));
    return series * Float.intBitsToFloat((n + 127) << 23);
  }
}
