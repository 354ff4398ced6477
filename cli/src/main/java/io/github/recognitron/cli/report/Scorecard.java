package io.github.recognitron.cli.report;

import java.util.List;

/** What every page of {@code evaluate} shows, whatever is counted. */
record Scorecard(Confusion confusion, Reliability reliability) {
  Scorecard(List<String> taught, String unit) {
    this(new Confusion(taught, unit), new Reliability());
  }

  void add(String truth, String guess, double probability) {
    confusion.add(truth, guess, 1);
    reliability.add(probability, truth.equals(guess));
  }

  /**
   * Fills the page.
   *
   * @param basis what the calibration counts
   */
  void addTo(Report report, Html figures, String basis, List<Html> mistakes) {
    report.add(
        figures,
        confusion.matrix(),
        Blocks.beside(reliability.diagram(basis), confusion.commonest()),
        Blocks.heading("Worst mistakes"),
        mistakes.isEmpty() ? Blocks.note("There are none.") : Html.join(mistakes),
        confusion.perLabel());
  }
}
