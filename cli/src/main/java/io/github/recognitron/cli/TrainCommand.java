package io.github.recognitron.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code recognitron train}. */
@Command(name = "train", description = "Learns from labelled examples, and saves the model.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class TrainCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "KIND",
      completionCandidates = Names.class,
      description = "One of ${COMPLETION-CANDIDATES}.")
  String name;

  @Parameters(index = "1", paramLabel = "DATA", description = "A folder or table of examples.")
  Path data;

  @Mixin ModelSaving saving;

  /** The kinds, for the help. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Kinds.all().stream().map(Kind::name).iterator();
    }
  }

  @Override
  boolean run(Request request) throws IOException {
    Kind<?> kind =
        Kinds.named(name)
            .orElseThrow(
                () -> new Misuse("KIND must be one of " + Kinds.names() + ", not '" + name + "'"));
    KindOptions.give(kind, spec);
    Path target = saving.target();
    KernelRule.LEARNING.apply(List.of(data));
    ModelSaving.save(kind.train(data, request), target, request);
    return true;
  }
}
