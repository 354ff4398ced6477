package io.github.recognitron.cli;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code words}: a folder with a subfolder of takes for each word. */
final class WordKind extends ClassifierKind<Audio, WordRecognizer> {
  @Override
  public String name() {
    return "words";
  }

  @Override
  public Class<WordRecognizer> type() {
    return WordRecognizer.class;
  }

  @Override
  public WordRecognizer train(Path data, Request request) throws IOException {
    Optional<Path> background = request.option("--background", Path.class);
    Optional<Double> goal = request.option("--false-alarms", Double.class);
    if (goal.isPresent() && (background.isEmpty() || !(goal.get() > 0))) {
      throw request.misuse(
          "--false-alarms needs a positive number, and --background to measure them on");
    }
    Audio other = background.isEmpty() ? null : AudioFiles.read(background.get());
    WordRecognizer model = Recognizers.words().train(AudioFiles.labelled(data), request.job());
    return other == null
        ? model
        : Require.at(
            background.get().toString(),
            () ->
                model.withBackground(other, goal.orElse(Double.POSITIVE_INFINITY), request.job()));
  }

  @Override
  List<Input<Audio>> inputs(WordRecognizer model, Path file, Request request) {
    return List.of(new Input<>(file.toString(), () -> AudioFiles.read(file)));
  }

  @Override
  List<Example<Audio>> examples(WordRecognizer model, Path data, Request request)
      throws IOException {
    return AudioFiles.labelled(data);
  }
}
