package io.github.recognitron.cli;

import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.sdk.Recognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Every kind of recogniser that the commands know. */
final class Kinds implements Iterable<String> {
  private static final List<Kind<?>> ALL =
      List.of(
          new WordKind(),
          new PhonemeKind(),
          new SeriesKind(),
          new VectorKind(),
          new SymbolKind(),
          new TextKind(),
          new PixelKind());

  /** A loaded model with its kind. */
  record Loaded<M extends Recognizer<?, ?>>(Kind<M> kind, M model) {
    boolean recognize(List<Path> inputs, Request request) throws IOException {
      return kind.recognize(model, inputs, request);
    }

    void evaluate(Path data, Request request) throws IOException {
      kind.evaluate(model, data, request);
    }
  }

  static Optional<Kind<?>> named(String name) {
    return ALL.stream().filter(kind -> kind.name().equalsIgnoreCase(name)).findFirst();
  }

  static Loaded<?> load(Path file) throws IOException {
    Recognizer<?, ?> model = ModelFile.load(file, Recognizer.class);
    return loaded(
        named(model.partName())
            .orElseThrow(
                () -> new IOException(file + " holds a model that only a program can use")),
        model);
  }

  private static <M extends Recognizer<?, ?>> Loaded<M> loaded(Kind<M> kind, Object model) {
    return new Loaded<>(kind, kind.type().cast(model));
  }

  /** Gives the names, for the help text. */
  @Override
  public Iterator<String> iterator() {
    return ALL.stream().map(Kind::name).iterator();
  }
}
