package io.github.recognitron.operators.picture;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Least;
import io.github.recognitron.core.internal.Require;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The encoder of whole pictures, which draws each at one working size. A picture keeps its shape,
 * and the margin has the colour of its border.
 */
public record Canvas(PictureSpace space) implements ReversibleEncoder<Picture, float[]>, Part {
  private static final int MOST_PIXELS = 64 * 64;

  /** With many examples the canvas shrinks, until all their patterns hold so many values. */
  private static final double MOST_VALUES = 1e8;

  /** Returns the canvas of the pictures' median size, or less; in colour if any of them is. */
  public static Canvas fit(List<Picture> pictures) {
    Require.that(!pictures.isEmpty(), "there are no pictures");
    int channels = pictures.stream().mapToInt(Picture::channels).max().orElseThrow();
    double width = median(pictures.stream().mapToInt(Picture::width));
    double height = median(pictures.stream().mapToInt(Picture::height));
    double pixels = Math.min(MOST_PIXELS, MOST_VALUES / channels / pictures.size());
    double scale = Math.min(1, Math.sqrt(pixels / (width * height)));
    return new Canvas(
        new PictureSpace(new Grid(side(scale * width), side(scale * height), channels)));
  }

  private static float median(IntStream sides) {
    return Least.median(Vectors.narrow(sides.asDoubleStream().toArray()));
  }

  private static int side(double length) {
    return (int) Math.max(1, Math.min(MOST_PIXELS, length + 1e-9));
  }

  /** Returns the picture with its own shape, and no more pixels than any canvas has. */
  public static Thumbnail reduced(Picture picture) {
    return fit(List.of(picture)).thumbnail(picture);
  }

  /** Returns the picture at the working size, in colour if it is, for training on it later. */
  public Thumbnail keep(Picture picture) {
    Grid grid = space.grid();
    int channels = Math.max(grid.channels(), picture.channels());
    return new Canvas(new PictureSpace(new Grid(grid.width(), grid.height(), channels)))
        .thumbnail(picture);
  }

  /** Returns the picture at the working size, which has the same pattern as the picture. */
  public Thumbnail thumbnail(Picture picture) {
    return picture instanceof Thumbnail small && small.grid().equals(space.grid())
        ? small
        : Thumbnail.of(space.grid(), Placement.of(space.grid(), picture).draw());
  }

  @Override
  public float[] encode(Picture picture) {
    Thumbnail small = thumbnail(picture);
    float[] pattern = new float[space.grid().size() + 1];
    for (int y = 0; y < small.height(); y++) {
      small.read(0, y, small.width(), pattern, y * small.width() * small.channels());
    }
    pattern[pattern.length - 1] = 1;
    return pattern;
  }

  /** Returns the values of the pattern that any hidden pixel, numbered row by row, falls on. */
  public BitSet covering(Picture picture, BitSet hidden) {
    Require.that(
        hidden.length() <= (long) picture.width() * picture.height(),
        "pixel %d is marked, but the picture is %d by %d",
        hidden.length() - 1,
        picture.width(),
        picture.height());
    Grid grid = space.grid();
    Picture marks =
        Picture.of(
            picture.width(), picture.height(), 1, ones(hidden, picture.width() * picture.height()));
    float[] drawn = Placement.of(grid, marks).draw();
    BitSet covered = new BitSet();
    IntStream.range(0, drawn.length).filter(i -> drawn[i] > 0).forEach(covered::set);
    return covered;
  }

  private static float[] ones(BitSet marked, int count) {
    float[] values = new float[count];
    marked.stream().forEach(i -> values[i] = 1);
    return values;
  }

  /** The result has the picture's own size and channels, and reads from it when it is read. */
  @Override
  public Picture decode(Picture picture, float[] restored, BitSet replaced) {
    return replaced.isEmpty()
        ? picture
        : new Retouched(Placement.of(space.grid(), picture), space.values(restored), replaced);
  }

  @Override
  public String partName() {
    return "canvas";
  }

  @Override
  public void save(PartWriter out) {
    out.write(space);
  }
}
