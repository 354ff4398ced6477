package io.github.recognitron.cli;

import io.github.recognitron.core.codec.AtomicFile;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves what a command has learned, without ever replacing a file that is not a model. */
final class ModelSaving {
  private ModelSaving() {}

  /** Fails before the long work if its result could not be saved. */
  static void check(Path file) throws IOException {
    AtomicFile.checkWritable(file);
    if (Files.exists(file) && !ModelFile.looksLikeOne(file)) {
      throw new IOException(file + " exists and is not a model, so it is left as it is");
    }
  }

  static void save(Recognizer<?, ?> model, Path file, Console console, Output out)
      throws IOException {
    model.save(file);
    model.notes().forEach(console::message);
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
