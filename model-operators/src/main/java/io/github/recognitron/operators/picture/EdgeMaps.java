package io.github.recognitron.operators.picture;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Grid;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.kernel.PackedVectors;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

  /** The cells along a side of the {@link #posed} maps. */
  public static final int FINE = 16;

  /** For each of the {@link #posed} maps' poses, the pose of another figure to compare it with. */
  public static final List<Integer> PARTNERS = List.of(0, 2, 1, 3);

  /** Every frame is sampled as a square of this side. */
  private static final int SIDE = 32;

  private static final int COARSE = 6;

  /** The turn of a pose, in radians. */
  private static final double TURN = 0.1;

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
  private final boolean posed;
  private final Directions directions;

  private EdgeMaps(PictureSpace space, boolean centred, boolean posed) {
    this.space = space;
    this.centred = centred;
    this.posed = posed;
    this.directions = new Directions(SIDE, posed ? FINE : COARSE);
  }

  /** Returns coarse maps of the whole picture. */
  public static EdgeMaps whole(PictureSpace space) {
    return new EdgeMaps(space, false, false);
  }

  /** Returns coarse maps of the centred figure. */
  public static EdgeMaps centred(PictureSpace space) {
    return new EdgeMaps(space, true, false);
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

  /**
   * Returns maps of {@value #FINE} cells a side, of the centred figure in four poses: as it is,
   * turned a little each way, and made square. The features of one pose follow those of another.
   */
  public static EdgeMaps posed(PictureSpace space) {
    return new EdgeMaps(space, true, true);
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
    Plane seen = figure == null ? grey : figure.ink();
    List<Plane> squares =
        figure == null || !posed
            ? List.of(frame.cut(seen, SIDE))
            : Stream.of(frame, frame.turned(TURN), frame.turned(-TURN), figure.squaringFrame())
                .map(pose -> pose.cut(seen, SIDE).smoothed())
                .toList();
    float[] tones = tones(values, grey, figure, frame);
    int cells = posed ? FINE : COARSE;
    FloatBuffer features =
        FloatBuffer.allocate(squares.size() * (DIRECTIONS * cells * cells + tones.length));
    squares.forEach(square -> features.put(directions.of(square)).put(tones));
    return features.array();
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
    out.write(space).writeBoolean(centred).writeBoolean(posed);
  }

  /** Reads what {@link #save} wrote. */
  public static EdgeMaps read(PartReader in) {
    return new EdgeMaps(in.read(PictureSpace.class), in.readBoolean(), in.readBoolean());
  }
}
