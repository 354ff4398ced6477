package io.github.recognitron.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The tables, figures and labels that all pages are made of. */
final class Blocks {
  private static final Pattern COLOUR = Pattern.compile("#[0-9a-f]{6}");
  private static final int LONGEST_TEXT = 240;
  private static final int LABELS_LISTED = 8;

  private Blocks() {}

  /** A table's cell that shows a number from 0 to 1 as a bar. */
  record Share(double value) {}

  static Html heading(String text) {
    return Html.of("<h2>{}</h2>\n", text);
  }

  static Html subheading(String text) {
    return Html.of("<h3>{}</h3>\n", shortened(text));
  }

  static Html note(Object... parts) {
    return Html.of("<p class=note>{}</p>\n", List.of(parts));
  }

  /** Says that a list is cut short, if it is. */
  static Html onlyFirst(long shown, long all, String things) {
    return shown < all
        ? note("Only the first ", value(shown), " of ", value(all), " ", things, " are shown.")
        : Html.NOTHING;
  }

  static Html beside(Html left, Html right) {
    return Html.of("<div class=beside><div>{}</div><div>{}</div></div>\n", left, right);
  }

  static Html folded(String title, Html content) {
    return Html.of("<details><summary>{}</summary>{}</details>\n", title, content);
  }

  /** Shows a label; one that spells a colour, as a mask's do, gets a patch of it. */
  static Html label(String label, int longest) {
    return COLOUR.matcher(label).matches()
        ? Html.of("<i class=swatch style='background:{}'></i>{}", label, label)
        : Html.of("<bdi>{}</bdi>", shortened(label, longest));
  }

  static Html label(String label) {
    return label(label, LONGEST_TEXT);
  }

  static Html labels(List<String> labels) {
    int more = labels.size() - LABELS_LISTED;
    return Html.join(
        labels.stream()
            .limit(LABELS_LISTED)
            .map(label -> Html.of("<span class=label>{}</span> ", label(label, 40)))
            .toList(),
        labels.isEmpty() ? "none" : more > 0 ? "and " + more + " more" : "");
  }

  static String shortened(String text) {
    return shortened(text, LONGEST_TEXT);
  }

  static String shortened(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…";
  }

  static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.2f s", seconds);
  }

  static Html value(Object value) {
    if (value instanceof Html piece) {
      return piece;
    }
    if (value instanceof Share share) {
      return Html.of(
          "<span class=share><span class=bar><i style='width:{}%'></i></span>{}</span>",
          100 * share.value(), value(share.value()));
    }
    if (value instanceof Double fraction) {
      return Html.join(String.format(Locale.ROOT, "%.3f", fraction));
    }
    if (value instanceof Number count) {
      return Html.join(String.format(Locale.ROOT, "%,d", count.longValue()));
    }
    return label(value.toString());
  }

  /** Shows the headline figures, from names and values in turn. */
  static Html figures(Object... namesAndValues) {
    List<Html> figures = new ArrayList<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      figures.add(
          Html.of(
              "<div><dt>{}</dt><dd>{}</dd></div>",
              namesAndValues[i],
              value(namesAndValues[i + 1])));
    }
    return Html.of("<dl class=figures>{}</dl>\n", figures);
  }

  /** Shows rows under a header. The last cell of a short row takes up the rest of it. */
  static Html table(List<String> header, List<? extends List<?>> rows) {
    if (rows.isEmpty()) {
      return Html.NOTHING;
    }
    List<Html> titles = new ArrayList<>();
    for (int c = 0; c < header.size(); c++) {
      int column = c;
      boolean numeric =
          rows.stream().anyMatch(row -> column < row.size() && row.get(column) instanceof Number);
      titles.add(Html.of(numeric ? "<th class=number>{}</th>" : "<th>{}</th>", header.get(c)));
    }
    return Html.of(
        "<div class=wide><table><thead><tr>{}</tr></thead>\n<tbody>{}</tbody></table></div>\n",
        titles,
        rows.stream().map(row -> row(row, header.size())).toList());
  }

  private static Html row(List<?> row, int columns) {
    List<Html> cells = new ArrayList<>();
    for (Object cell : row) {
      boolean spans = cells.size() + 1 == row.size() && row.size() < columns;
      cells.add(
          Html.of(
              "<td{}{}>{}</td>",
              cell instanceof Number ? " class=number" : "",
              spans ? " colspan=" + (columns - cells.size()) : "",
              value(cell)));
    }
    return Html.of("<tr>{}</tr>\n", cells);
  }
}
