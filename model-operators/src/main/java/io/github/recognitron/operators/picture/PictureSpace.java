package io.github.recognitron.operators.picture;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Grid;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.ConstantCoordinate;
import java.util.List;
import java.util.function.Predicate;

/**
 * Pictures of one size. A pattern is the values of the pixels, then a {@link ConstantCoordinate},
 * so that T keeps brightness and colour.
 */
public record PictureSpace(Grid grid) implements DivisibleSpace<float[]>, Part {
  public PictureSpace {
    Require.that(grid.width() > 0, "a picture needs at least one pixel");
    Require.that(
        grid.channels() == 1 || grid.channels() == 3,
        "expected 1 or 3 channels, not %d",
        grid.channels());
  }

  private VectorSpace vectors() {
    return new VectorSpace(grid.size() + 1);
  }

  @Override
  public float[] zero() {
    return vectors().zero();
  }

  @Override
  public boolean isZero(float[] pattern) {
    return vectors().isZero(pattern);
  }

  @Override
  public float[] scale(float[] pattern, double factor) {
    return vectors().scale(pattern, factor);
  }

  @Override
  public float[] blend(List<float[]> patterns, double[] weights) {
    return vectors().blend(patterns, weights);
  }

  @Override
  public boolean same(float[] first, float[] second) {
    return vectors().same(first, second);
  }

  @Override
  public Predicate<float[]> sameAs(float[] pattern) {
    return vectors().sameAs(pattern);
  }

  @Override
  public void check(float[] pattern) {
    vectors().check(pattern);
  }

  @Override
  public String describe(float[] pattern) {
    return vectors().describe(pattern);
  }

  @Override
  public Grid grid(float[] pattern) {
    return grid;
  }

  @Override
  public float[] values(float[] pattern) {
    return ConstantCoordinate.OPERATOR.features(pattern);
  }

  /** Values below black or above white are clipped. */
  @Override
  public float[] withValues(float[] pattern, float[] values) {
    float[] clipped = ConstantCoordinate.append(values);
    for (int i = 0; i < values.length; i++) {
      clipped[i] = Math.max(0, Math.min(1, values[i]));
    }
    return clipped;
  }

  @Override
  public String partName() {
    return "picture-space";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(grid.width()).writeInt(grid.height()).writeInt(grid.channels());
  }

  /** Reads what {@link #save} wrote. */
  public static PictureSpace read(PartReader in) {
    return new PictureSpace(new Grid(in.readInt(), in.readInt(), in.readInt()));
  }
}
