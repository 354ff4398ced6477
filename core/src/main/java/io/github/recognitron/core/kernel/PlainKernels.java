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
  public PackedVectors pack(float[][] byChannel) {
    return new PlainPackedVectors(byChannel);
  }

  @Override
  public void warp(WarpCells cells, int rows, int from, int to) {
    PlainWarp.advance(cells, rows, from, to);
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
    PlainExp.apply(values);
  }

  @Override
  public void roots(float[] values, int from, int to, float limit) {
    for (int i = from; i < to; i++) {
      values[i] = Math.min((float) Math.sqrt(Math.abs(values[i])), limit);
    }
  }
}
