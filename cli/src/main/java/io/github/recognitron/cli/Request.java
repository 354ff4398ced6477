package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.core.Job;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * One run of {@code train}, {@code recognize} or {@code evaluate}, as a {@link Kind} sees it. The
 * commands declare the options, and each kind reads those that concern it.
 */
record Request(CommandSpec command, Output out, Job job, Optional<Report> report) {
  Request(CommandSpec command, Output out, Job job) {
    this(command, out, job, Optional.empty());
  }

  Request with(Optional<Report> page) {
    return new Request(command, out, job, page);
  }

  /** Reports an input that could not be read, in its place among the results. */
  void failure(String input, Exception problem) throws IOException {
    out.failure(input, problem);
    report.ifPresent(page -> page.failure(input, Problems.describe(problem)));
  }

  /**
   * Returns the value of an option such as {@code --masks}, if this command has it and it has one.
   */
  <T> Optional<T> option(String name, Class<T> type) {
    OptionSpec option = command.findOption(name);
    return option == null ? Optional.empty() : Optional.ofNullable(type.cast(option.getValue()));
  }

  boolean flag(String name) {
    return option(name, Boolean.class).orElse(false);
  }

  /** Refuses, as bad usage, any given option that only other kinds have a use for. */
  void checkOptions(Kind<?> kind, Map<String, Set<String>> kindsByOption) {
    kindsByOption.forEach(
        (option, kinds) -> {
          if (command.commandLine().getParseResult().hasMatchedOption(option)
              && !kinds.contains(kind.name())) {
            throw misuse(option + " does not apply to " + kind.name());
          }
        });
  }

  ParameterException misuse(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
