package io.github.recognitron.cli.report;

import java.util.List;

/** A piece of a page. Markup comes only from templates in the code, so users' text stays text. */
final class Html {
  static final Html NOTHING = new Html("");

  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  /**
   * Fills each {@code {}} of a template. Pieces and lists of them go in as they are, fractions are
   * coordinates and get one decimal, and all else is escaped. Quote attributes with {@code '}.
   */
  static Html of(String template, Object... parts) {
    StringBuilder markup = new StringBuilder();
    int from = 0;
    for (Object part : parts) {
      int gap = template.indexOf("{}", from);
      append(part, markup.append(template, from, gap));
      from = gap + 2;
    }
    return new Html(markup.append(template, from, template.length()).toString());
  }

  static Html join(Object... parts) {
    return of("{}", List.of(parts));
  }

  private static void append(Object part, StringBuilder markup) {
    if (part instanceof Html piece) {
      markup.append(piece.markup);
    } else if (part instanceof List<?> list) {
      list.forEach(element -> append(element, markup));
    } else if (part instanceof Double coordinate) {
      markup.append((double) Math.round(coordinate * 10) / 10);
    } else {
      part.toString().codePoints().forEach(c -> escape(c, markup));
    }
  }

  private static void escape(int c, StringBuilder markup) {
    switch (c) {
      case '<', '>', '&', '\'', '"' -> markup.append("&#").append(c).append(';');
      case '\n', '\t' -> markup.append((char) c);
      default -> {
        boolean legal = !Character.isISOControl(c) && Character.getType(c) != Character.SURROGATE;
        markup.appendCodePoint(legal ? c : 0xFFFD);
      }
    }
  }

  int length() {
    return markup.length();
  }

  @Override
  public String toString() {
    return markup;
  }
}
