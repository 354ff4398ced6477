package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A subcommand of {@code recognitron}, with the options that all share. */
@Command(abbreviateSynopsis = true)
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Option(names = "--json", description = "Print one JSON object a line.")
  boolean json;

  @Option(names = "--seed", paramLabel = "N", description = "Seed of random choices (default: 0).")
  long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Numbers.Count.class,
      description = "The most threads to use (default: all).")
  Optional<Integer> threads = Optional.empty();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Does the work, and returns whether every input could be read. */
  abstract boolean run(Request request) throws IOException;

  @Override
  public final Integer call() throws IOException {
    Console console = main.console();
    Job job = Job.defaults().withProgress(console.progress()).withSeed(seed);
    Request request =
        new Request(
            console,
            new Output(console, json),
            threads.map(job::withThreads).orElse(job),
            new Products(),
            Optional.empty());
    return run(request) ? Main.DONE : Main.BAD_INPUT;
  }

  /** Loads a model, and gives its kind the options that are its own. */
  final Kinds.Loaded<?> load(Path model) throws IOException {
    Kinds.Loaded<?> loaded = Kinds.load(model);
    KindOptions.give(loaded.kind(), spec);
    return loaded;
  }
}
