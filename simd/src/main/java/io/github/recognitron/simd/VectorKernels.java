package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.Convolver;
import io.github.recognitron.core.kernel.FrameTable;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.StreamCells;
import jdk.incubator.vector.FloatVector;

/**
 * The kernels on the Vector API. JDK 17 may box a vector that crosses a method call, so each inner
 * loop is written out in one method.
 */
final class VectorKernels implements Kernels {
  static int lanes() {
    return FloatVector.SPECIES_PREFERRED.length();
  }

  @Override
  public void addProduct(float[][] left, float[][] right, float[][] sum) {
    VectorProduct.add(left, right, sum);
  }

  @Override
  public FrameTable packFrames(float[][] byChannel) {
    return new VectorFrameTable(byChannel);
  }

  @Override
  public void warp(float[][] costs, int rows, float surcharge, float[] totals, int from, int to) {
    VectorWarp.advance(costs, rows, surcharge, totals, from, to);
  }

  @Override
  public Convolver convolver(int longest, int widestDilation) {
    return new VectorConvolver(longest, widestDilation);
  }

  @Override
  public void advance(StreamCells cells) {
    VectorStream.advance(cells);
  }

  @Override
  public void exp(float[] values) {
    VectorExp.apply(values);
  }

  @Override
  public String toString() {
    return "vectorised kernels, " + lanes() + " lanes";
  }
}
