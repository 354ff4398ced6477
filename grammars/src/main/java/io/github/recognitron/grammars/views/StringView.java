package io.github.recognitron.grammars.views;

/** A way to compare two strings. A {@link ViewScorer} picks those that suit its examples. */
public enum StringView {
  /** Runs of 1 to 3 symbols at the same distance from the start, or from the end. */
  POSITIONS,
  /** How often each run of 1 to 3 symbols occurs, anywhere. */
  SHORT_RUNS,
  /** How often each run of 4 to 6 symbols occurs, anywhere. */
  LONG_RUNS,
  /** How often each short run occurs in each sixth of the string, however long that is. */
  REGIONS,
  /** How often one symbol comes before another, at any distance. */
  ORDER,
  /** The fewest edits that turn one string into the other. */
  EDITS
}
