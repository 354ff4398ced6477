package io.github.recognitron.cli.report;

import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.recall.Recall;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Draws the patterns of a recall, and the parts of its input that were distrusted. */
final class Restoring {
  /** A picture is drawn about so many pixels wide or high. */
  private static final int SIDE = 128;

  private static final int DISTRUSTED = Integer.decode(Chart.ORANGE);

  private Restoring() {}

  static <P> boolean isPicture(Recall<P> recall) {
    return recall.space() instanceof DivisibleSpace<P> space
        && space.grid(recall.model()).height() > 1;
  }

  static <P> Html pattern(Recall<P> recall, P pattern) {
    if (isPicture(recall) && recall.space() instanceof DivisibleSpace<P> space) {
      Grid grid = space.grid(pattern);
      float[] values = space.values(pattern);
      return picture(grid, place -> colour(grid, values, place));
    }
    return Patterns.draw(pattern);
  }

  /** Draws the input with what was distrusted in orange. */
  static <P> Html distrusted(Recall<P> recall, DivisibleSpace<P> space) {
    Grid grid = space.grid(recall.model());
    float[] values = space.values(recall.model());
    float[] trust = recall.trust();
    if (grid.places() == 1) {
      return Patterns.draw(values, value -> trust[value] < 1);
    }
    IntPredicate marked =
        place ->
            IntStream.range(0, grid.channels())
                .anyMatch(c -> trust[place * grid.channels() + c] < 1);
    return grid.height() > 1
        ? picture(grid, place -> marked.test(place) ? DISTRUSTED : colour(grid, values, place))
        : Patterns.draw(Sequence.interleaved(values, grid.channels()), marked);
  }

  private static Html picture(Grid grid, IntUnaryOperator colour) {
    int zoom = Math.max(1, SIDE / Math.max(grid.width(), grid.height()));
    int width = zoom * grid.width();
    int height = zoom * grid.height();
    Chart chart = new Chart();
    chart.image(
        0,
        0,
        width,
        height,
        Raster.of(
            "png", width, height, (x, y) -> colour.applyAsInt(y / zoom * grid.width() + x / zoom)));
    return chart.finish(width, height, grid.width() + " by " + grid.height() + " pixels");
  }

  private static int colour(Grid grid, float[] values, int place) {
    int colour = 0;
    for (int c = 0; c < 3; c++) {
      float value = values[place * grid.channels() + Math.min(c, grid.channels() - 1)];
      colour = (colour << 8) | Math.round(255 * Math.max(0, Math.min(1, value)));
    }
    return colour;
  }
}
