package io.github.recognitron.cli;

import java.util.Optional;
import picocli.CommandLine.Option;

/** {@code --threshold}, for the kinds that spot. */
final class ThresholdOption {
  @AppliesTo("spot")
  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      converter = Numbers.Probability.class,
      description =
          "The least score of an event; lower misses fewer (default: the model's own, 0.5 unless a log's background set it).")
  Optional<Double> score = Optional.empty();
}
