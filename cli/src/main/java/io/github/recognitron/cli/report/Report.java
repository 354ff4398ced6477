package io.github.recognitron.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A page being filled, which keeps itself to a size that a browser opens at once. */
public final class Report {
  private static final int MOST_LISTED = 500;
  private static final int MOST_DRAWN = 20;

  /** No further input is drawn once the drawings take so many characters. */
  private static final int ROOM = 4_000_000;

  /** Where the finished page goes. */
  @FunctionalInterface
  public interface Destination {
    /** Keeps the page, whole or not at all. */
    void keep(String html) throws IOException;
  }

  private final Destination destination;
  private final String title;
  private final String subtitle;
  private final List<Html> sections = new ArrayList<>();
  private final List<List<?>> rows = new ArrayList<>();
  private List<String> header = List.of("input", "problem");
  private long inputs;
  private long failures;
  private int drawn;
  private long size;

  /** Starts a page. */
  public Report(Destination destination, String title, String subtitle) {
    this.destination = destination;
    this.title = title;
    this.subtitle = subtitle;
  }

  void add(Html... pieces) {
    sections.addAll(List.of(pieces));
  }

  /** Lists an input under the given columns and, if there is still room, draws it. */
  void result(String input, List<String> columns, List<?> cells, Supplier<Html> drawing) {
    header = Stream.concat(Stream.of("input"), columns.stream()).toList();
    Object name = input;
    if (hasRoom()) {
      Html section =
          Html.of("<h2 id=input{}><bdi>{}</bdi></h2>\n{}", ++drawn, input, drawing.get());
      size += section.length();
      sections.add(section);
      name = Html.of("<a href='#input{}'><bdi>{}</bdi></a>", drawn, input);
    }
    list(Stream.concat(Stream.of(name), cells.stream()).toList());
  }

  /** Returns whether the next result will be drawn. */
  public boolean hasRoom() {
    return drawn < MOST_DRAWN && size < ROOM && inputs < MOST_LISTED;
  }

  /** Returns whether the latest result was drawn, so that more may be added to it. */
  public boolean drewLatest() {
    return drawn > 0 && drawn == inputs - failures;
  }

  /** Lists an input that could not be read, in its place. */
  public void failure(String input, String message) {
    failures++;
    list(List.of(input, Html.of("<span class=error>{}</span>", Blocks.shortened(message, 600))));
  }

  private void list(List<?> row) {
    if (inputs++ < MOST_LISTED) {
      rows.add(row);
    }
  }

  private Html overview() {
    if (inputs == drawn && inputs <= 1) {
      return Html.NOTHING;
    }
    Html table =
        Html.join(Blocks.table(header, rows), Blocks.onlyFirst(rows.size(), inputs, "inputs"));
    return Html.join(
        failures == 0
            ? Blocks.figures("inputs", inputs)
            : Blocks.figures("inputs", inputs, "could not be read", failures),
        rows.size() > 2 * MOST_DRAWN ? Blocks.folded("The list of results", table) : table,
        drawn < inputs - failures
            ? Blocks.note("Only the first ", drawn, " results are drawn below.")
            : Html.NOTHING);
  }

  /** Writes the page, whole or not at all. */
  public void save() throws IOException {
    Html page =
        Html.of(
            """
            <!DOCTYPE html>
            <html lang=en>
            <head>
            <meta charset=utf-8>
            <meta name=viewport content='width=device-width, initial-scale=1'>
            <meta http-equiv=Content-Security-Policy \
            content="default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'">
            <title>{}</title>
            <style>
            {}</style>
            </head>
            <body>
            <h1>{}</h1>
            {}{}{}</body>
            </html>
            """,
            title,
            style(),
            title,
            Blocks.note(subtitle),
            overview(),
            sections);
    destination.keep(page.toString());
  }

  private static Html style() throws IOException {
    try (InputStream in = Objects.requireNonNull(Report.class.getResourceAsStream("report.css"))) {
      return Html.of(new String(in.readAllBytes(), UTF_8));
    }
  }
}
