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

/** {@code words}: a folder with a subfolder of takes for each word. */
final class WordKind extends ClassifierKind<Audio, WordRecognizer> {
  static final Option<Path> BACKGROUND =
      Option.path("background", "WAV", "words: audio that holds no keyword, to set thresholds by.");
  static final Option<Double> FALSE_ALARMS =
      Option.number(
          "false-alarms",
          "N",
          "words, with --background: the false alarms an hour to aim at when spotting.",
          "a positive number",
          n -> n > 0);

  @Override
  public String name() {
    return "words";
  }

  @Override
  public Class<WordRecognizer> type() {
    return WordRecognizer.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(BACKGROUND, FALSE_ALARMS, COVERAGE, EXPLAIN);
  }

  @Override
  public WordRecognizer train(Path data, Request request) throws IOException {
    Optional<Path> background = request.get(BACKGROUND);
    Optional<Double> goal = request.get(FALSE_ALARMS);
    if (goal.isPresent() && background.isEmpty()) {
      throw new Misuse("--false-alarms needs --background to measure them on");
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
    return List.of(Input.of(file, AudioFiles::read));
  }

  @Override
  List<Example<Audio>> examples(WordRecognizer model, Path data, Request request)
      throws IOException {
    return AudioFiles.labelled(data);
  }
}
