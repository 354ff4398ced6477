package io.github.recognitron.cli;

import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.RecognizerKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every kind of recogniser that the commands know. */
final class Kinds {
  private Kinds() {}

  /**
   * Returns a fresh instance of each kind. One that gives each input one label is also listed in
   * {@link RecognizerKind}.
   */
  static List<Kind<?>> all() {
    return List.of(
        new WordKind(),
        new PhonemeKind(),
        new SeriesKind(),
        new ActivityKind(),
        new VectorKind(),
        new SymbolKind(),
        new TextKind(),
        new ImageKind(),
        new PixelKind());
  }

  /** A loaded model with its kind. */
  record Loaded<M extends Recognizer<?, ?>>(Path file, Kind<M> kind, M model) {
    boolean recognize(List<Path> inputs, Request request) throws IOException {
      return kind.recognize(model, inputs, request);
    }

    void evaluate(Path data, Request request) throws IOException {
      kind.evaluate(model, data, request);
    }

    Spotting.Search search(Spotting spotting) throws IOException {
      return kind.search(model, spotting).orElseThrow(() -> cannot("spot"));
    }

    Editor<?> editor(Request request) throws IOException {
      return kind.editor(model, request).orElseThrow(() -> cannot("be edited"));
    }

    private IOException cannot(String work) {
      return new IOException(file + " is a " + kind.name() + " model, which cannot " + work);
    }
  }

  static Optional<Kind<?>> named(String name) {
    return all().stream().filter(kind -> kind.name().equalsIgnoreCase(name)).findFirst();
  }

  static Loaded<?> load(Path file) throws IOException {
    Recognizer<?, ?> model = ModelFile.load(file, Recognizer.class);
    return loaded(
        file,
        named(model.partName())
            .orElseThrow(
                () -> new IOException(file + " holds a model that only a program can use")),
        model);
  }

  private static <M extends Recognizer<?, ?>> Loaded<M> loaded(
      Path file, Kind<M> kind, Object model) {
    return new Loaded<>(file, kind, kind.type().cast(model));
  }

  static String names() {
    return all().stream().map(Kind::name).collect(Collectors.joining(", "));
  }
}
