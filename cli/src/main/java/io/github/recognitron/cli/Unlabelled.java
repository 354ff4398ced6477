package io.github.recognitron.cli;

import picocli.CommandLine.Option;

/** The option of kinds whose inputs may be rows of a table without a header. */
final class Unlabelled {
  @AppliesTo("recognize")
  @Option(names = "--no-labels", description = "A table without a header has no column of labels.")
  boolean noLabels;

  boolean hasLabels() {
    return !noLabels;
  }
}
