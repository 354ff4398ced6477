package io.github.recognitron.cli.report;

import io.github.recognitron.core.Mask;
import io.github.recognitron.core.Picture;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Draws a picture and its masks, reduced if they are large. */
final class Thumbnail {
  private static final int LONGEST_SIDE = 512;

  private final Picture picture;
  private final int step;

  Thumbnail(Picture picture) {
    this.picture = picture;
    this.step = (Math.max(picture.width(), picture.height()) - 1) / LONGEST_SIDE + 1;
  }

  /** Returns the picture's colour at a pixel, as {@code 0xRRGGBB}. */
  int colour(int x, int y) {
    float[] values = new float[picture.channels()];
    picture.read(x, y, 1, values, 0);
    int colour = 0;
    for (int c = 0; c < 3; c++) {
      colour = (colour << 8) | Math.round(255 * values[c % values.length]);
    }
    return colour;
  }

  Html photo(String caption, IntBinaryOperator colour) {
    // A small picture is shown enlarged, where JPEG's blocks would show.
    return figure(
        Math.max(picture.width(), picture.height()) > 200 ? "jpeg" : "png", caption, colour);
  }

  /** Draws the picture with a line wherever the mask changes, dark on light and light on dark. */
  Html borders(Mask mask) {
    return photo(
        "borders",
        (x, y) -> {
          boolean inside =
              mask.colour(x, y) == mask.colour(Math.max(0, x - step), y)
                  && mask.colour(x, y) == mask.colour(x, Math.max(0, y - step));
          int colour = colour(x, y);
          return inside ? colour : ((colour >> 8) & 0xff) > 128 ? 0x0030c0 : 0x40ffff;
        });
  }

  /** Draws a mask, with a grey chequerboard where it has no label. */
  Html mask(String caption, Mask mask) {
    return figure(
        "png",
        caption,
        (x, y) ->
            mask.colour(x, y) != Mask.UNLABELLED
                ? mask.colour(x, y)
                : (x / step / 4 + y / step / 4) % 2 == 0 ? 0xdddddd : 0xbbbbbb);
  }

  Html figure(String format, String caption, IntBinaryOperator colour) {
    Raster raster =
        Raster.of(
            format,
            (picture.width() - 1) / step + 1,
            (picture.height() - 1) / step + 1,
            (x, y) -> colour.applyAsInt(x * step, y * step));
    return Html.of(
        "<figure><img alt='{}' src='{}'><figcaption>{}</figcaption></figure>",
        caption,
        raster.address(),
        caption);
  }

  Html row(Html... figures) {
    return Html.of(
        "<div class=pictures>{}</div>\n{}",
        List.of(figures),
        step > 1 ? Blocks.note("Only one pixel in ", step, " is shown each way.") : Html.NOTHING);
  }
}
