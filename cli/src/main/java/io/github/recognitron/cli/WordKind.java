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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code words}: a folder with a subfolder of takes for each word. */
final class WordKind extends ClassifierKind<Audio, WordRecognizer> {
  @AppliesTo("train")
  @Option(
      names = "--background",
      paramLabel = "WAV",
      description = "Audio that holds no keyword, for the spotter to learn to ignore.")
  Optional<Path> background = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--false-alarms",
      paramLabel = "N",
      converter = Numbers.Positive.class,
      description = "The false alarms in an hour of speech to aim at when spotting.")
  Optional<Double> goal = Optional.empty();

  @Mixin WordSpotting.Threshold threshold = new WordSpotting.Threshold();

  @Override
  public Class<WordRecognizer> type() {
    return WordRecognizer.class;
  }

  @Override
  Lesson<Audio, WordRecognizer> lesson(Path data, Request request) throws IOException {
    Audio other = background.isEmpty() ? null : AudioFiles.read(background.get());
    return new Lesson<>(
        AudioFiles.labelled(data),
        (takes, job) -> {
          WordRecognizer plain = Recognizers.words().train(takes, job);
          WordRecognizer model = goal.map(plain::withFalseAlarms).orElse(plain);
          return other == null
              ? model
              : Require.at(background.get().toString(), () -> model.withBackground(other, job));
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
      Optional<Report> report = request.report().filter(Report::drewLatest);
      // A pipe cannot be read again.
      if (report.isPresent() && Files.isRegularFile(Path.of(name))) {
        Audio audio = AudioFiles.read(Path.of(name));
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
    return List.of(Input.of(file, AudioFiles::read));
  }

  @Override
  List<Example<Audio>> examples(WordRecognizer model, Path data, Request request)
      throws IOException {
    return AudioFiles.labelled(data);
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
            /* inSeconds= */ true, new WordSpotting(model, threshold.value, spotting)::scan));
  }

  @Override
  public Optional<Editor<?>> editor(WordRecognizer model, Request request) {
    return Optional.of(new Editor<>(model, data -> examples(model, data, request)));
  }
}
