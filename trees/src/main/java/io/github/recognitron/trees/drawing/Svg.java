package io.github.recognitron.trees.drawing;

import java.util.List;
import java.util.Locale;

/** An SVG picture under construction, on white. Whatever is given as text stays text. */
final class Svg {
  static final String INK = "#222222";
  static final String GREY = "#777777";
  static final String BLUE = "#0060a8";
  static final String ORANGE = "#c04d00";

  private final StringBuilder body = new StringBuilder();

  /** A piece of text in one colour. */
  record Words(String text, String colour) {}

  void line(double x1, double y1, double x2, double y2, String colour, double width) {
    body.append("<path d=\"M").append(point(x1, y1)).append('L').append(point(x2, y2));
    body.append("\" stroke=\"")
        .append(colour)
        .append("\" stroke-width=\"")
        .append(number(width))
        .append("\"/>\n");
  }

  /** Draws round dots, each given as its x and y. */
  void dots(List<double[]> points, String colour, double diameter) {
    body.append("<path d=\"");
    points.forEach(p -> body.append('M').append(point(p[0], p[1])).append("h.01"));
    body.append("\" stroke=\"")
        .append(colour)
        .append("\" stroke-width=\"")
        .append(number(diameter))
        .append("\"/>\n");
  }

  /** Writes pieces of text side by side; the anchor is start, middle or end. */
  void text(double x, double y, int size, String anchor, Words... pieces) {
    body.append("<text x=\"").append(number(x)).append("\" y=\"").append(number(y + 0.35 * size));
    body.append("\" font-size=\"")
        .append(size)
        .append("\" text-anchor=\"")
        .append(anchor)
        .append("\">");
    for (int i = 0; i < pieces.length; i++) {
      // The left-to-right mark keeps a name in Arabic or Hebrew from trading places with the next.
      body.append(i == 0 ? "" : "&#x200E;&#xA0;&#xA0;")
          .append("<tspan fill=\"")
          .append(pieces[i].colour())
          .append("\">");
      pieces[i].text().codePoints().forEach(this::escape);
      body.append("</tspan>");
    }
    body.append("</text>\n");
  }

  private void escape(int c) {
    switch (c) {
      case '<' -> body.append("&lt;");
      case '>' -> body.append("&gt;");
      case '&' -> body.append("&amp;");
      default -> {
        boolean legal =
            c >= ' ' && c != 0xFFFE && c != 0xFFFF && Character.getType(c) != Character.SURROGATE;
        body.appendCodePoint(legal ? c : Character.isWhitespace(c) ? ' ' : 0xFFFD);
      }
    }
  }

  /** Returns room enough for a text in any common font, as the viewer's cannot be measured. */
  static double width(String text, int size) {
    return size * text.codePoints().mapToDouble(Svg::ems).sum();
  }

  private static double ems(int c) {
    if (Character.getType(c) == Character.NON_SPACING_MARK) {
      return 0;
    }
    if (c >= 0x900) {
      return 1.25;
    }
    return c >= 0x250 || Character.isUpperCase(c) || "mw@%".indexOf(c) >= 0 ? 1 : 0.65;
  }

  String finish(double width, double height) {
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" \
        font-family="sans-serif" stroke-linecap="round">
        <rect width="%1$s" height="%2$s" fill="white"/>
        %3$s</svg>
        """,
        number(Math.ceil(width)),
        number(Math.ceil(height)),
        body);
  }

  private static String point(double x, double y) {
    return number(x) + " " + number(y);
  }

  private static String number(double value) {
    long tenths = Math.round(Math.abs(value) * 10);
    return (value < 0 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
  }
}
