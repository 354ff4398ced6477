package io.github.recognitron.cli;

import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that tune a spotter in training. */
final class BackgroundOptions {
  @AppliesTo("train")
  @Option(
      names = "--background",
      paramLabel = "FILE",
      description = "What holds nothing to spot: audio, or a log or a folder of logs.")
  Optional<Path> source = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--false-alarms",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description =
          "The false alarms an hour to aim at when spotting. A series model needs --background for it.")
  Optional<Double> falseAlarms = Optional.empty();
}
