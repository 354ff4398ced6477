package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Excerpts;
import io.github.recognitron.cli.report.Report;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import picocli.CommandLine.Mixin;

/** {@code words}: a folder with a subfolder of takes for each word. */
final class WordKind extends ClassifierKind<Audio, WordRecognizer> {
  @Mixin BackgroundOptions background = new BackgroundOptions();
  @Mixin ThresholdOption threshold = new ThresholdOption();

  /**
   * The clips that a report may yet draw, by name. They are kept as a pipe cannot be read again.
   */
  private final Map<String, Audio> undrawn = new ConcurrentHashMap<>();

  @Override
  public Class<WordRecognizer> type() {
    return WordRecognizer.class;
  }

  @Override
  Lesson<Audio, WordRecognizer> lesson(Path data, Request request) throws IOException {
    Optional<Path> source = background.source;
    Audio other = source.isEmpty() ? null : AudioFiles.read(source.get());
    return new Lesson<>(
        takes(data, request),
        (takes, job) -> {
          WordRecognizer plain = Recognizers.words().train(takes, job);
          WordRecognizer model = background.falseAlarms.map(plain::withFalseAlarms).orElse(plain);
          return other == null
              ? model
              : Require.at(source.get().toString(), () -> model.withBackground(other, job));
        });
  }

  @Override
  List<String> findings(WordRecognizer model) {
    List<String> hard =
        model.labels().size() > WordRecognizer.MOST_KEYWORDS_SAVED ? List.of() : model.hardToSpot();
    return hard.isEmpty()
        ? List.of()
        : List.of(
            "'spot' will often miss '"
                + String.join("', '", hard)
                + "', as ordinary speech comes too near; give more takes, a longer phrase or --false-alarms");
  }

  @Override
  Sequel sequel(WordRecognizer model, List<Path> files, Request request) {
    return (name, result) -> {
      Audio audio = undrawn.remove(name);
      Optional<Report> report = request.report().filter(Report::drewLatest);
      if (report.isPresent() && audio != null) {
        Segment word = model.wordEncoder().locate(audio);
        Excerpts.clip(
            report.get(),
            audio,
            new Segment(word.start(), word.end(), result.label().orElse("unknown")));
      }
    };
  }

  @Override
  List<Input<Audio>> inputs(WordRecognizer model, Path file, Request request) {
    return List.of(
        Input.of(
            file,
            path -> {
              Audio audio = AudioFiles.read(path);
              if (request.report().filter(Report::hasRoom).isPresent()) {
                undrawn.put(path.toString(), audio);
              }
              return audio;
            }));
  }

  @Override
  List<Example<Audio>> examples(WordRecognizer model, Path data, Request request)
      throws IOException {
    return takes(data, request);
  }

  private static List<Example<Audio>> takes(Path data, Request request) throws IOException {
    List<Example<Audio>> takes = AudioFiles.labelled(data);
    PassedOver.underLabels(data, AudioFiles.EXTENSIONS, request);
    return takes;
  }

  @Override
  public boolean evaluateSpotter(WordRecognizer model, Path data, Request request)
      throws IOException {
    List<Path> recordings = WordSpotterEvaluation.recordings(data);
    if (!recordings.isEmpty()) {
      WordSpotterEvaluation.run(model, recordings, request);
    }
    return !recordings.isEmpty();
  }

  @Override
  public Optional<Spotting.Search> search(WordRecognizer model, Spotting spotting) {
    return Optional.of(
        new Spotting.Search(
            /* inSeconds= */ true, new WordSpotting(model, threshold, spotting)::scan));
  }

  @Override
  public Optional<Editor<?>> editor(WordRecognizer model, Request request) {
    return Optional.of(new Editor<>(model, data -> examples(model, data, request)));
  }
}
