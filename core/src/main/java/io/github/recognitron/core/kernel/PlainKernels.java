package io.github.recognitron.core.kernel;

/**
 * The kernels in plain Java. The JIT compiler vectorises a loop only in a small method whose arrays
 * all share one index, so each inner loop has that form.
 */
final class PlainKernels implements Kernels {
  static final PlainKernels INSTANCE = new PlainKernels();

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
      values[i] = (float) Math.exp(values[i]);
    }
  }
}
