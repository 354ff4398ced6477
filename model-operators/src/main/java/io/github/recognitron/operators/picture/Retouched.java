package io.github.recognitron.operators.picture;

import io.github.recognitron.core.Grid;
import io.github.recognitron.core.Picture;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A picture at its own size, in which the pixels that recall replaced come from the canvas. */
final class Retouched implements Picture {
  private final Placement placement;
  private final List<Plane> planes;
  private final BitSet replaced;

  Retouched(Placement placement, float[] restored, BitSet replaced) {
    Grid canvas = placement.canvas();
    int channels = placement.picture().channels();
    this.placement = placement;
    this.replaced = (BitSet) replaced.clone();
    this.planes =
        channels == canvas.channels()
            ? IntStream.range(0, channels)
                .mapToObj(c -> Plane.channel(canvas, restored, c))
                .toList()
            : Collections.nCopies(channels, Plane.grey(canvas, restored));
  }

  @Override
  public int width() {
    return placement.picture().width();
  }

  @Override
  public int height() {
    return placement.picture().height();
  }

  @Override
  public int channels() {
    return planes.size();
  }

  @Override
  public void read(int x, int y, int count, float[] into, int offset) {
    placement.picture().read(x, y, count, into, offset);
    for (int i = 0; i < count; i++) {
      if (isReplaced(placement.firstValue(x + i, y))) {
        for (int c = 0; c < channels(); c++) {
          into[offset + i * channels() + c] =
              planes.get(c).at(placement.column(x + i), placement.row(y));
        }
      }
    }
  }

  private boolean isReplaced(int first) {
    return IntStream.range(first, first + placement.canvas().channels()).anyMatch(replaced::get);
  }
}
