package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of long work. */
final class JobOptions {
  private final Console console;

  @Option(names = "--seed", paramLabel = "N", description = "Seed of random choices (default: 0).")
  private long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Positive.class,
      description = "Threads to use (default: all).")
  private int threads = Runtime.getRuntime().availableProcessors();

  JobOptions(Console console) {
    this.console = console;
  }

  Job job() {
    return Job.defaults()
        .withSeed(seed)
        .withThreads(threads)
        .withProgress(new ProgressLines(console.err()));
  }

  static final class Positive implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[1-9]\\d{0,8}")) {
        throw new CommandLine.TypeConversionException(
            "'" + text + "' is not a positive whole number");
      }
      return Integer.valueOf(text);
    }
  }
}
