package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A recogniser with data to time its training and its calls on. */
record Subject<E, I>(
    String kind,
    Trainer<E, ? extends Recognizer<I, ?>> trainer,
    List<E> examples,
    List<I> queries) {
  static final List<String> KINDS =
      List.of("words", "vectors", "series", "symbols", "texts", "pixels");

  private static final int MOST_QUERIES = 200;
  private static final int TEXT_LINE = 40;

  static Subject<?, ?> of(String kind, Workspace space) throws IOException {
    Data data = space.data();
    return switch (kind) {
      case "words" -> of(kind, Recognizers.words(), Words.split(space, Words.MANY));
      case "vectors" -> of(kind, Recognizers.vectors(), data.vectors("letter"));
      case "series" -> of(kind, Recognizers.series(), data.series("series", "SwedishLeaf"));
      case "symbols" -> of(kind, Recognizers.symbols(), data.symbols("splice"));
      case "texts" -> of(kind, Recognizers.texts(), languages(data));
      case "pixels" ->
          new Subject<>(
              kind,
              Recognizers.pixels(),
              ImageFiles.masked(data.path("pixels/train")),
              ImageFiles.masked(data.path("pixels/test")).stream()
                  .limit(4)
                  .map(MaskedPicture::picture)
                  .toList());
      default -> throw Require.failure("there is no kind '%s'", kind);
    };
  }

  private static <I> Subject<Example<I>, I> of(
      String kind, Trainer<Example<I>, ? extends Recognizer<I, ?>> trainer, Split<I> split) {
    return new Subject<>(kind, trainer, split.train(), Lists.spread(split.queries(), MOST_QUERIES));
  }

  /** Returns the longer lines of five texts, each labelled by its file, with a few to test on. */
  private static Split<String> languages(Data data) throws IOException {
    List<Example<String>> train = new ArrayList<>();
    List<Example<String>> test = new ArrayList<>();
    for (Path file : Lists.spread(Folders.files(data.path("texts/languages"), Set.of("txt")), 5)) {
      List<Example<String>> lines =
          Files.readAllLines(file).stream()
              .filter(line -> line.length() >= TEXT_LINE)
              .map(line -> Example.of(line, String.valueOf(file.getFileName())))
              .toList();
      test.addAll(lines.subList(0, 4));
      train.addAll(lines.subList(4, lines.size()));
    }
    return new Split<>("languages", train, test);
  }

  /** Trains on one example in so many. The answer is the number of examples. */
  Work<?> training(int thinning) {
    List<E> some = Lists.spread(examples, Math.max(1, Workspace.size(examples.size()) / thinning));
    return Work.scored(() -> trainer.train(some, Workspace.ONE_THREAD), model -> some.size());
  }

  /** Recognises the queries in one call or in many. The answer is their number. */
  Work<?> calls(Workspace space, boolean batch) throws IOException {
    @SuppressWarnings("unchecked") // The file was saved from this trainer's model.
    Recognizer<I, ?> model =
        space.model(
            "all-" + kind,
            Recognizer.class,
            () -> trainer.train(Lists.spread(examples, Workspace.size(examples.size()))));
    return Work.<List<?>>scored(
        () ->
            batch
                ? model.recognizeAll(queries, Workspace.ONE_THREAD)
                : queries.stream().map(model::recognize).toList(),
        List::size);
  }
}
