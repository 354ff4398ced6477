package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Report;
import io.github.recognitron.core.Job;
import java.io.IOException;
import java.util.Optional;

/** One run of a command: where its results go, and how its long work is run. */
record Request(Console console, Output out, Job job, Products products, Optional<Report> report) {
  Request with(Optional<Report> page) {
    return new Request(console, out, job, products, page);
  }

  /** Tells the user something that is not a result. */
  void message(String text) {
    console.message(text);
  }

  /** Reports an input that could not be read, in its place among the results. */
  void failure(String input, Throwable problem) throws IOException {
    String message = Problems.describe(problem);
    out.object(Output.fields("input", input, "error", message));
    message(message.contains(input) ? message : input + ": " + message);
    report.ifPresent(page -> page.failure(input, message));
  }
}
