package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.Convolver;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.core.kernel.StreamCells;
import io.github.recognitron.core.kernel.WarpCells;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API. JDK 17 may box a vector that crosses a method call, so each inner
 * loop is written out in one method.
 */
final class VectorKernels implements Kernels {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  static int lanes() {
    return FLOATS.length();
  }

  @Override
  public void addProduct(float[][] left, float[][] right, float[][] sum) {
    VectorProduct.add(left, right, sum);
  }

  @Override
  public PackedVectors pack(float[][] byChannel) {
    return new VectorPanels(byChannel);
  }

  @Override
  public void warp(WarpCells cells, int rows, int from, int to) {
    VectorWarp.advance(cells, rows, from, to);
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
  public void roots(float[] values, int from, int to, float limit) {
    int whole = from + FLOATS.loopBound(to - from);
    // Floats that are not negative order like their bits.
    IntVector most = FloatVector.broadcast(FLOATS, limit).reinterpretAsInts();
    for (int i = from; i < whole; i += FLOATS.length()) {
      FloatVector root = FloatVector.fromArray(FLOATS, values, i).abs().sqrt();
      root.reinterpretAsInts().min(most).reinterpretAsFloats().intoArray(values, i);
    }
    Kernels.plain().roots(values, whole, to, limit);
  }

  @Override
  public String toString() {
    return "vectorised kernels, " + lanes() + " lanes";
  }
}
