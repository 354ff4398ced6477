package io.github.recognitron.operators.picture;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Objects;

/** A small picture of a byte a value, which is what a model keeps of an example. */
public final class Thumbnail implements Picture, Part {
  private static final int STEPS = 255;

  /** A dimmer picture, as 12 bits in a 16-bit file are, has its steps spread up to its own peak. */
  private static final float DIM = 0.25f;

  private final Grid grid;
  private final byte[] levels;
  private final float ceiling;

  private Thumbnail(Grid grid, byte[] levels, float ceiling) {
    Require.that(
        levels.length == grid.size() && ceiling >= 0 && ceiling <= 1,
        "the thumbnail's values do not fit it");
    this.grid = grid;
    this.levels = levels;
    this.ceiling = ceiling;
  }

  static Thumbnail of(Grid grid, float[] values) {
    float peak = Vectors.peak(values);
    float ceiling = peak > 0 && peak < DIM ? peak : 1;
    byte[] levels = new byte[values.length];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (byte) Math.round(Math.min(1, values[i] / ceiling) * STEPS);
    }
    return new Thumbnail(grid, levels, ceiling);
  }

  Grid grid() {
    return grid;
  }

  @Override
  public int width() {
    return grid.width();
  }

  @Override
  public int height() {
    return grid.height();
  }

  @Override
  public int channels() {
    return grid.channels();
  }

  @Override
  public void read(int x, int y, int count, float[] into, int offset) {
    Objects.checkFromIndexSize(x, count, width());
    int start = (Objects.checkIndex(y, height()) * width() + x) * channels();
    for (int i = 0; i < count * channels(); i++) {
      into[offset + i] = (levels[start + i] & 0xff) * ceiling / STEPS;
    }
  }

  @Override
  public String partName() {
    return "thumbnail";
  }

  @Override
  public void save(PartWriter out) {
    new PictureSpace(grid).save(out);
    out.write(levels).writeDouble(ceiling);
  }

  /** Reads what {@link #save} wrote. */
  public static Thumbnail read(PartReader in) {
    return new Thumbnail(
        PictureSpace.read(in).grid(), in.read(byte[].class), (float) in.readDouble());
  }
}
