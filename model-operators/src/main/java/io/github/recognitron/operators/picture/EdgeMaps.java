package io.github.recognitron.operators.picture;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Grid;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.PackedVectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The features of a whole picture: blurred maps of its edges in {@value #DIRECTIONS} directions,
 * from the slopes of the 8-neighbour operator (Suzuki, §3.3), then a few values for its colour,
 * brightness and size. The maps do not change with the gain or the level of the light.
 *
 * <p>A figure on a plain ground, such as a glyph or a part on a bench, can be <i>centred</i> first:
 * moved, scaled and straightened by its moments. Its maps are then the same on any ground.
 */
public final class EdgeMaps implements FeatureMap<float[]>, Part {
  /** The number of maps. */
  public static final int DIRECTIONS = Directions.COUNT;

  /** Every frame is sampled as a square of this side. */
  private static final int SIDE = 32;

  private static final int COARSE = 6;

  /** Maps of more cells than this would show the samples' steps unless those were smoothed. */
  private static final int FINEST_UNSMOOTHED = 8;

  private static final int COLOUR_CELLS = 3;

  // The weights beside maps of length 1. Light and distance vary, so they only settle close calls.
  private static final float COLOUR = 0.5f;
  private static final float BRIGHTNESS = 0.2f;
  private static final float SIZE = 0.1f;

  /** Hue is not told in pixels much darker than this. */
  private static final float DARK = 0.1f;

  private static final int SAMPLE = 200;

  private final PictureSpace space;
  private final boolean centred;
  private final int cells;
  private final Directions directions;

  private EdgeMaps(PictureSpace space, boolean centred, int cells) {
    Require.that(cells > 0 && cells <= SIDE, "a map has 1 to %d cells a side, not %d", SIDE, cells);
    this.space = space;
    this.centred = centred;
    this.cells = cells;
    this.directions = new Directions(SIDE, cells);
  }

  /** Returns coarse maps of the whole picture. */
  public static EdgeMaps whole(PictureSpace space) {
    return new EdgeMaps(space, false, COARSE);
  }

  /** Returns coarse maps of the centred figure. */
  public static EdgeMaps centred(PictureSpace space) {
    return new EdgeMaps(space, true, COARSE);
  }

  /**
   * Returns centred maps if most examples are on a plain ground, unless the examples show that
   * place or size is what tells their labels apart.
   */
  public static EdgeMaps fit(PictureSpace space, TrainingSet<float[]> examples) {
    List<Integer> sample = Lists.spread(examples.size(), SAMPLE);
    long plain =
        sample.stream()
            .filter(i -> new Figure(space.grid(), examples.input(i)).isOnPlainGround())
            .count();
    EdgeMaps whole = whole(space);
    EdgeMaps centred = centred(space);
    if (3 * plain < 2L * sample.size()) {
      return whole;
    }
    long wrongWhole = whole.wrongNeighbours(examples, sample);
    long wrongCentred = centred.wrongNeighbours(examples, sample);
    return wrongCentred - wrongWhole > Math.sqrt(wrongCentred + (double) wrongWhole)
        ? whole
        : centred;
  }

  /** Counts the examples whose nearest from another group has another label. */
  private long wrongNeighbours(TrainingSet<float[]> examples, List<Integer> sample) {
    float[][] rows = sample.stream().map(i -> features(examples.input(i))).toArray(float[][]::new);
    float[][] apart = new float[rows.length][PackedVectors.roundUp(rows.length)];
    PackedVectors.of(rows).squaredDistances(rows, rows.length, 0, rows.length, apart);
    return IntStream.range(0, rows.length)
        .filter(
            i ->
                IntStream.range(0, rows.length)
                    .filter(j -> examples.group(sample.get(j)) != examples.group(sample.get(i)))
                    .reduce((j, k) -> apart[i][k] < apart[i][j] ? k : j)
                    .stream()
                    .anyMatch(
                        j -> examples.category(sample.get(j)) != examples.category(sample.get(i))))
        .count();
  }

  /** Returns these maps with so many cells a side. */
  public EdgeMaps withCells(int cells) {
    return new EdgeMaps(space, centred, cells);
  }

  /** Returns whether the figure is centred. */
  public boolean isCentred() {
    return centred;
  }

  @Override
  public float[] features(float[] pattern) {
    Grid grid = space.grid();
    float[] values = space.values(pattern);
    Plane grey = Plane.grey(grid, values);
    Figure figure = centred ? new Figure(grid, values) : null;
    Frame frame = figure == null ? Frame.whole(grey) : figure.frame();
    Plane square = frame.cut(figure == null ? grey : figure.ink(), SIDE);
    float[] maps = directions.of(cells > FINEST_UNSMOOTHED ? square.blurred(0.7) : square);
    float[] tones = tones(values, grey, figure, frame);
    float[] features = Arrays.copyOf(maps, maps.length + tones.length);
    System.arraycopy(tones, 0, features, maps.length, tones.length);
    return features;
  }

  /** Returns the size, the brightness, and the hue in each of a few cells, of what is framed. */
  private float[] tones(float[] values, Plane grey, @Nullable Figure figure, Frame frame) {
    int channels = space.grid().channels();
    float[] tones = new float[2 + (channels == 1 ? 0 : channels * COLOUR_CELLS * COLOUR_CELLS)];
    float total = Float.MIN_NORMAL;
    for (int y = 0, i = 0; y < grey.height(); y++) {
      for (int x = 0; x < grey.width(); x++, i++) {
        float weight = figure == null ? 1 : figure.ink().values()[i];
        float level = grey.values()[i];
        total += weight;
        tones[1] += BRIGHTNESS * weight * level;
        // A centred figure has one hue; a whole picture has one in each cell.
        int cell =
            figure != null
                ? 0
                : y * COLOUR_CELLS / grey.height() * COLOUR_CELLS + x * COLOUR_CELLS / grey.width();
        for (int c = 0; channels > 1 && c < channels; c++) {
          float hue = (values[i * channels + c] - level) / (Math.abs(level) + DARK);
          tones[2 + cell * channels + c] +=
              COLOUR * (figure == null ? COLOUR_CELLS : 1) * weight * hue;
        }
      }
    }
    for (int k = 1; k < tones.length; k++) {
      tones[k] /= total;
    }
    tones[0] = SIZE * (float) Math.log(frame.halfWidth() * frame.halfHeight()) / 2;
    return tones;
  }

  @Override
  public String partName() {
    return "edge-maps";
  }

  @Override
  public void save(PartWriter out) {
    out.write(space).writeBoolean(centred).writeInt(cells);
  }

  /** Reads what {@link #save} wrote. */
  public static EdgeMaps read(PartReader in) {
    return new EdgeMaps(in.read(PictureSpace.class), in.readBoolean(), in.readInt());
  }
}
