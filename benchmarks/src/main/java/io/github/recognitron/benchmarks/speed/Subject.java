package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.sdk.ClassifierTrainer;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.Trainer;
import java.io.IOException;
import java.util.List;

/** A recogniser with data to time its training and its calls on. */
record Subject<E, I>(
    String kind,
    Trainer<E, ? extends Recognizer<I, ?>> trainer,
    List<E> examples,
    List<I> queries) {
  static final List<String> KINDS =
      List.of(
          "words",
          "vectors",
          "tables",
          "series",
          "images",
          "activities",
          "phonemes",
          "symbols",
          "texts",
          "pixels");

  private static final int MOST_QUERIES = 200;
  private static final int UTTERANCES = 10;

  static Subject<?, ?> of(String kind, Workspace space) throws IOException {
    Data data = space.data();
    return switch (kind) {
      case "words" -> of(kind, Recognizers.words(), Words.split(space, Words.MANY));
      case "vectors" -> of(kind, Recognizers.vectors(), data.vectors("letter"));
      case "series" -> of(kind, Recognizers.series(), data.series("series", "SwedishLeaf"));
      case "symbols" -> of(kind, Recognizers.symbols(), data.symbols("splice"));
      case "texts" -> of(kind, Recognizers.texts(), data.languages());
      case "images" -> of(kind, Recognizers.images(), data.pictures("digits"));
      case "tables" -> {
        Learners.Table adult = Learners.Table.read(data.path("tables/adult"));
        yield of(kind, Recognizers.vectors(adult.schema()), adult.rows());
      }
      case "activities" ->
          new Subject<>(
              kind,
              Recognizers.activities(),
              Learners.logs(space, "train"),
              Learners.logs(space, "test"));
      case "phonemes" ->
          new Subject<>(
              kind,
              Recognizers.phonemes(),
              AudioFiles.utterances(data.path("phonemes/train")).subList(0, UTTERANCES),
              AudioFiles.utterances(data.path("phonemes/test")).stream()
                  .limit(4)
                  .map(Utterance::audio)
                  .toList());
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

  @SuppressWarnings(
      "unchecked") // It trains on the same examples, and makes the same kind of model.
  Subject<E, I> withoutRestoring() {
    Trainer<?, ?> other = ((ClassifierTrainer<?, ?, ?>) trainer).withoutRestoring();
    return new Subject<>(
        kind + "-as-given", (Trainer<E, ? extends Recognizer<I, ?>>) other, examples, queries);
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
