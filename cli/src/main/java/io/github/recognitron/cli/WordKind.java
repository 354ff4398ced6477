package io.github.recognitron.cli;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** {@code words}: a folder with a subfolder of takes for each word. */
final class WordKind extends ClassifierKind<Audio, WordRecognizer> {
  @AppliesTo("train")
  @Option(
      names = "--background",
      paramLabel = "WAV",
      description = "Audio that holds no keyword, to set thresholds by.")
  Optional<Path> background = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--false-alarms",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description = "With --background, the false alarms an hour to aim at when spotting.")
  Optional<Double> goal = Optional.empty();

  @Override
  public Class<WordRecognizer> type() {
    return WordRecognizer.class;
  }

  @Override
  Lesson<Audio, WordRecognizer> lesson(Path data, Request request) throws IOException {

    if (goal.isPresent() && background.isEmpty()) {
      throw new Misuse("--false-alarms needs --background to measure them on");
    }
    Audio other = background.isEmpty() ? null : AudioFiles.read(background.get());
    return new Lesson<>(
        AudioFiles.labelled(data),
        (takes, job) -> {
          WordRecognizer model = Recognizers.words().train(takes, job);
          return other == null
              ? model
              : Require.at(
                  background.get().toString(),
                  () -> model.withBackground(other, goal.orElse(Double.POSITIVE_INFINITY), job));
        });
  }

  @Override
  List<Input<Audio>> inputs(WordRecognizer model, Path file, Request request) {
    return List.of(Input.of(file, AudioFiles::read));
  }

  @Override
  List<Example<Audio>> examples(WordRecognizer model, Path data, Request request)
      throws IOException {
    return AudioFiles.labelled(data);
  }

  @Override
  public Optional<Spotting.Search> search(WordRecognizer model, Spotting spotting) {
    return Optional.of(
        new Spotting.Search(/* inSeconds= */ true, listener -> spotting.spot(model, listener)));
  }

  @Override
  public Optional<Editor<?>> editor(WordRecognizer model, Request request) {
    return Optional.of(new Editor<>(model, data -> examples(model, data, request)));
  }
}
