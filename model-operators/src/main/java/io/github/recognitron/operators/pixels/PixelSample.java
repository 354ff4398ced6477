package io.github.recognitron.operators.pixels;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.pixels.PictureTile.Area;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** A labelled pixel that is learned from. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record PixelSample(float[] pattern, int colour, int picture, int x, int y) {
  /** The most colours in the masks. */
  public static final int MOST_COLOURS = 256;

  /** Where pictures cannot be held out whole, squares of this side are. */
  private static final int SQUARE = 32;

  /** About so many pixels are drawn, however large the pictures are. */
  private static final double WANTED = 100_000;

  /** A rare colour still gives about so many, or all that it has. */
  private static final double FEWEST = 300;

  /** Draws pixels at random, in an order that does not depend on the threads. */
  public static List<PixelSample> draw(List<MaskedPicture> pictures, int channels, Job job) {
    Map<Integer, Double> chances = chances(pictures, job);
    SplittableRandom seeds = new SplittableRandom(job.seed());
    List<Supplier<List<PixelSample>>> tiles = new ArrayList<>();
    for (int p = 0; p < pictures.size(); p++) {
      int number = p;
      for (Area area : Area.cover(pictures.get(p).picture())) {
        SplittableRandom random = seeds.split();
        tiles.add(() -> draw(pictures.get(number), number, channels, area, chances, random));
      }
    }
    Job.Step step = job.begin("sampling pixels", tiles.size());
    List<List<PixelSample>> drawn =
        job.map(
            tiles.size(),
            t -> {
              List<PixelSample> samples = tiles.get(t).get();
              step.advance(1);
              return samples;
            });
    return drawn.stream().flatMap(List::stream).toList();
  }

  private static List<PixelSample> draw(
      MaskedPicture source,
      int number,
      int channels,
      Area area,
      Map<Integer, Double> chances,
      SplittableRandom random) {
    List<PixelSample> samples = new ArrayList<>();
    PictureTile tile = null;
    for (int y = area.top(); y < area.bottom(); y++) {
      for (int x = area.left(); x < area.right(); x++) {
        int colour = source.mask().colour(x, y);
        if (random.nextDouble() < chances.getOrDefault(colour, 0.0)) {
          tile = tile == null ? new PictureTile(source.picture(), channels, area) : tile;
          samples.add(new PixelSample(tile.pattern(x, y), colour, number, x, y));
        }
      }
    }
    return samples;
  }

  /**
   * Puts each sample, by its position, in half 0 or 1: as coarsely as leaves every colour in both.
   */
  public static IntUnaryOperator halves(List<PixelSample> samples) {
    long colours = samples.stream().mapToInt(PixelSample::colour).distinct().count();
    List<ToIntFunction<PixelSample>> splits =
        List.of(
            sample -> sample.picture % 2, sample -> (sample.x / SQUARE + sample.y / SQUARE) % 2);
    for (ToIntFunction<PixelSample> split : splits) {
      if (samples.stream().mapToInt(s -> 2 * s.colour + split.applyAsInt(s)).distinct().count()
          == 2 * colours) {
        return i -> split.applyAsInt(samples.get(i));
      }
    }
    return i -> i % 2;
  }

  /** Returns the chance that a pixel of each colour is drawn. */
  private static Map<Integer, Double> chances(List<MaskedPicture> pictures, Job job) {
    Map<Integer, long[]> counts = new HashMap<>();
    for (MaskedPicture source : pictures) {
      Mask mask = source.mask();
      for (int y = 0; y < mask.height(); y++) {
        job.checkCancelled();
        for (int x = 0; x < mask.width(); x++) {
          int colour = mask.colour(x, y);
          if (colour != Mask.UNLABELLED) {
            counts.computeIfAbsent(colour, c -> new long[1])[0]++;
          }
        }
        Require.that(
            counts.size() <= MOST_COLOURS,
            "%s: the masks hold more than %d colours, and each is a label; save them without smoothed edges or JPEG",
            source.name(),
            MOST_COLOURS);
      }
    }
    Require.that(!counts.isEmpty(), "no pixel of any mask has a label");
    double usual = WANTED / counts.values().stream().mapToLong(count -> count[0]).sum();
    Map<Integer, Double> chances = new HashMap<>();
    counts.forEach((colour, count) -> chances.put(colour, Math.max(usual, FEWEST / count[0])));
    return chances;
  }
}
