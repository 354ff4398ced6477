package io.github.recognitron.cli;

import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Saves what a command has learned, without ever replacing a file that is not a model. */
final class ModelSaving {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      description = "The file to save the model in.")
  Optional<Path> output = Optional.empty();

  /** Returns where to save, and fails before the long work if that could not be done. */
  Path target() throws IOException {
    return Products.model(
        output.orElseThrow(() -> new Misuse("say where to save the model, with -o")));
  }

  static void save(Recognizer<?, ?> model, Path file, Request request) throws IOException {
    Output out = request.out();
    model.save(file);
    model.notes().forEach(request::message);
    out.line("saved " + file + ": " + model.partName() + ", " + model.labels().size() + " labels");
    out.object(
        Output.fields(
            "model",
            file.toString(),
            "kind",
            model.partName(),
            "labels",
            model.labels(),
            "notes",
            model.notes()));
  }
}
