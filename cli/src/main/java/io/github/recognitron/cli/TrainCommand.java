package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** {@code recognitron train}. */
final class TrainCommand implements Command {

  @Override
  public String name() {
    return "train";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Learns from labelled examples, and saves the model.",
        List.of(
            new Operand("KIND", "One of " + Kinds.names() + "."),
            new Operand("DATA", "A folder or table of examples.")),
        List.of(
            ModelSaving.OUTPUT,
            VectorKind.LABEL,
            VectorKind.IGNORE,
            PhonemeKind.TIER,
            WordKind.BACKGROUND,
            WordKind.FALSE_ALARMS,
            SymbolKind.WORDS));
  }

  @Override
  public boolean run(Request request) throws IOException {
    String name = request.operand(0);
    Kind<?> kind =
        Kinds.named(name)
            .orElseThrow(
                () -> new Misuse("KIND must be one of " + Kinds.names() + ", not '" + name + "'"));
    Kinds.checkOptions(kind, request);
    Path target = ModelSaving.target(request);
    VectorApi.loadFor(
        Stream.concat(Stream.of(request.path(1)), request.get(WordKind.BACKGROUND).stream())
            .toList());
    ModelSaving.save(kind.train(request.path(1), request), target, request);
    return true;
  }
}
