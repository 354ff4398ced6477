package io.github.recognitron.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code recognitron evaluate}. */
@Command(description = "Measures a model on labelled examples.")
final class EvaluateCommand implements Callable<Integer> {
  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "MODEL", description = "A saved model.")
  private Path model;

  @Parameters(index = "1", paramLabel = "DATA", description = "Examples, laid out as for training.")
  private Path data;

  @Option(
      names = "--tier",
      paramLabel = "NAME",
      description = "phonemes: the tier to read from TextGrid files.")
  @Nullable String tier;

  EvaluateCommand(Console console) {
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Kinds.load(model).evaluate(data, new Request(command, out, work.job()));
    return Main.DONE;
  }
}
