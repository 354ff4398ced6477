package io.github.recognitron.cli.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** An SVG drawing under construction. Its coordinates are pixels, which a {@link Scale} gives. */
final class Chart {
  static final String BLUE = "#0060a8";
  static final String ORANGE = "#c04d00";
  static final String GREY = "#9aa1a8";
  static final String FAINT = "#e8ebee";

  private final List<Html> shapes = new ArrayList<>();

  /**
   * Lays the values from {@code low} to {@code high} on the pixels from {@code from} to {@code to}.
   */
  record Scale(double low, double high, double from, double to) {
    double at(double value) {
      return from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
    }

    Scale onto(double first, double last) {
      return new Scale(low, high, first, last);
    }

    /** Returns round values, at least so many pixels apart. */
    List<BigDecimal> ticks(int pixels) {
      if (!(high > low)) {
        return List.of();
      }
      double least = (high - low) * pixels / Math.abs(to - from);
      int exponent = (int) Math.floor(Math.log10(least));
      double digits = least / Math.pow(10, exponent);
      BigDecimal step =
          BigDecimal.valueOf(digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10, -exponent);
      List<BigDecimal> ticks = new ArrayList<>();
      for (long k = (long) Math.ceil(low / step.doubleValue() - 1e-9);
          (double) k <= high / step.doubleValue() + 1e-9;
          k++) {
        ticks.add(step.multiply(BigDecimal.valueOf(k)).stripTrailingZeros());
      }
      return ticks;
    }
  }

  void add(String template, Object... parts) {
    shapes.add(Html.of(template, parts));
  }

  void line(double x1, double y1, double x2, double y2, String colour) {
    add("<path d='M{} {}L{} {}' stroke='{}'/>", x1, y1, x2, y2, colour);
  }

  /** Joins points in order; a lone one is a dot. */
  void curve(int points, IntToDoubleFunction x, IntToDoubleFunction y, String colour) {
    List<Html> path =
        IntStream.range(0, points)
            .mapToObj(
                i ->
                    Html.of(i == 0 ? "M{} {}h0" : "L{} {}", x.applyAsDouble(i), y.applyAsDouble(i)))
            .toList();
    add(
        "<path d='{}' fill='none' stroke='{}' stroke-width='1.4' stroke-linecap='round'"
            + " stroke-linejoin='round'/>",
        path,
        colour);
  }

  /** Draws a box that says something when pointed at. */
  void box(double x, double y, double width, double height, String colour, String tip) {
    add(
        "<rect x='{}' y='{}' width='{}' height='{}' fill='{}'><title>{}</title></rect>",
        x,
        y,
        width,
        height,
        colour,
        tip);
  }

  void image(double x, double y, double width, double height, Raster raster) {
    add(
        "<image x='{}' y='{}' width='{}' height='{}' preserveAspectRatio='none' href='{}'/>",
        x,
        y,
        width,
        height,
        raster.address());
  }

  /** Writes grey text, with its start, middle or end at x and its middle at y. */
  void caption(double x, double y, String anchor, String text) {
    add("<text class='axis' x='{}' y='{}' text-anchor='{}'>{}</text>", x, y + 4, anchor, text);
  }

  void captionUpwards(double x, double y, String text) {
    add(
        "<text class='axis' transform='translate({} {})rotate(-90)' text-anchor='middle'>{}</text>",
        x,
        y,
        text);
  }

  /** Numbers a horizontal scale below a height. */
  void axisBelow(Scale x, double y, String unit) {
    line(x.from(), y, x.to(), y, GREY);
    for (BigDecimal tick : x.ticks(60)) {
      double at = x.at(tick.doubleValue());
      line(at, y, at, y + 4, GREY);
      caption(at, y + 12, "middle", tick.toPlainString() + unit);
    }
  }

  /** Numbers a vertical scale, and rules faint lines across. */
  void grid(Scale x, Scale y) {
    for (BigDecimal tick : y.ticks(Math.abs(y.to() - y.from()) > 150 ? 45 : 20)) {
      double at = y.at(tick.doubleValue());
      line(x.from(), at, x.to(), at, FAINT);
      caption(x.from() - 6, at, "end", tick.toPlainString());
    }
  }

  Html finish(int width, int height, String description) {
    return Html.of(
        "<svg width='{}' height='{}' viewBox='0 0 {} {}' role='img' aria-label='{}'>{}</svg>\n",
        width,
        height,
        width,
        height,
        description,
        shapes);
  }
}
