package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.core.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;

/** One run of a command: its arguments, where its results go, and how its long work is run. */
record Request(CommandLine line, Console console, Output out, Optional<Report> report) {
  static final Option<String> JSON = Option.flag("json", "Print one JSON object a line.");
  static final Option<Long> SEED = Option.whole("seed", "Seed of random choices (default: 0).");
  static final Option<Integer> THREADS =
      Option.positive("threads", "N", "The most threads to use (default: all).");

  Request(CommandLine line, Console console) {
    this(line, console, new Output(console, line.hasOption(JSON.name())), Optional.empty());
  }

  Request with(Optional<Report> page) {
    return new Request(line, console, out, page);
  }

  Job job() {
    Job job = Job.defaults().withProgress(console.progress()).withSeed(get(SEED).orElse(0L));
    return get(THREADS).map(job::withThreads).orElse(job);
  }

  /** Returns the arguments that are no options, from a position on. */
  List<String> operands(int from) {
    return line.getArgList().subList(from, line.getArgList().size());
  }

  String operand(int position) {
    return line.getArgList().get(position);
  }

  Path path(int position) {
    return Path.of(operand(position));
  }

  List<Path> paths(int from) {
    return operands(from).stream().map(Path::of).toList();
  }

  boolean has(Option<?> option) {
    return line.hasOption(option.name());
  }

  <T> Optional<T> get(Option<T> option) {
    List<String> given = texts(line, option);
    return given.isEmpty() ? Optional.empty() : Optional.of(option.parse(given.get(0)));
  }

  <T> List<T> all(Option<T> option) {
    return texts(line, option).stream().map(option::parse).toList();
  }

  static List<String> texts(CommandLine line, Option<?> option) {
    String[] texts = line.getOptionValues(option.name());
    return texts == null ? List.of() : List.of(texts);
  }

  /** Tells the user something that is not a result. */
  void message(String text) {
    console.message(text);
  }

  /** Reports an input that could not be read, in its place among the results. */
  void failure(String input, Exception problem) throws IOException {
    String message = Problems.describe(problem);
    out.object(Output.fields("input", input, "error", message));
    message(message.contains(input) ? message : input + ": " + message);
    report.ifPresent(page -> page.failure(input, message));
  }
}
