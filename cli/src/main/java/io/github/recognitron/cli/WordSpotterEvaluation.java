package io.github.recognitron.cli;

import io.github.recognitron.cli.report.SpotPage;
import io.github.recognitron.core.Segment;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.AudioStream;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.LabelFiles;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Spotter;
import io.github.recognitron.sdk.WordRecognizer;
import io.github.recognitron.sdk.WordSpotter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code evaluate}, for a words model on recordings whose label files say when each is said. */
final class WordSpotterEvaluation {
  private static final List<Double> THRESHOLDS =
      List.of(0.1, 0.3, WordSpotter.DEFAULT_THRESHOLD, 0.7, 0.9);
  private static final int MOST_DRAWN = 5;

  private final WordRecognizer words;
  private final ThresholdScores scores = new ThresholdScores(THRESHOLDS);

  private WordSpotterEvaluation(WordRecognizer words) {
    this.words = words;
  }

  /** Returns the recordings, if the data is one or holds some outside any label's subfolder. */
  static List<Path> recordings(Path data) throws IOException {
    if (Files.isRegularFile(data)) {
      return List.of(data);
    }
    List<Path> files = Folders.files(data, AudioFiles.EXTENSIONS);
    return files.stream().allMatch(file -> data.equals(file.getParent())) ? files : List.of();
  }

  static void run(WordRecognizer words, List<Path> recordings, Request request) throws IOException {
    WordSpotterEvaluation evaluation = new WordSpotterEvaluation(words);
    List<SpotPage> pages = new ArrayList<>();
    for (Path file : recordings) {
      Optional<SpotPage> page =
          request
              .report()
              .filter(r -> pages.size() < MOST_DRAWN)
              .map(report -> new SpotPage(report, /* inSeconds= */ true, event -> {}));
      page.ifPresent(pages::add);
      evaluation.add(file, page);
    }
    evaluation.scores.print(request);
    for (int i = 0; i < pages.size(); i++) {
      pages.get(i).draw(Reports.name(recordings.get(i)));
    }
  }

  /** Each threshold has a spotter of its own, as which events are merged depends on it. */
  private void add(Path file, Optional<SpotPage> page) throws IOException {
    try (AudioStream stream = AudioStream.open(file)) {
      List<Segment> truth = truth(file, stream.rate());
      page.ifPresent(
          own -> own.ofSound(stream.rate(), WordSpotter.DEFAULT_THRESHOLD).withTruth(truth));
      List<List<Event>> events = new ArrayList<>();
      List<WordSpotter> spotters = new ArrayList<>();
      for (double threshold : THRESHOLDS) {
        List<Event> own = new ArrayList<>();
        events.add(own);
        Spotter.Listener listener =
            keeper(own, page.filter(p -> threshold == WordSpotter.DEFAULT_THRESHOLD));
        spotters.add(
            Require.at(file.toString(), () -> words.spotter(stream.rate(), threshold, listener)));
      }
      long heard = 0;
      float[] samples = new float[WordSpotting.CHUNK];
      for (int read; (read = stream.read(samples)) >= 0; heard += read) {
        int count = read;
        page.ifPresent(own -> own.hear(samples, count));
        spotters.forEach(spotter -> spotter.accept(samples, 0, count));
      }
      spotters.forEach(Spotter::flush);
      scores.add(events, truth, (double) heard / stream.rate());
    }
  }

  private static Spotter.Listener keeper(List<Event> events, Optional<SpotPage> page) {
    return new Spotter.Listener() {
      @Override
      public void event(Event event) {
        events.add(event);
        page.ifPresent(own -> own.event(event));
      }

      @Override
      public void frame(double time, double fit) {
        page.ifPresent(own -> own.frame(time, fit));
      }
    };
  }

  private List<Segment> truth(Path recording, int rate) throws IOException {
    Path labels =
        LabelFiles.beside(recording)
            .orElseThrow(
                () ->
                    new IOException(
                        recording
                            + " has no label file of the same name, to score the spotter by (an empty"
                            + " .txt says that it holds no keyword); clips go in a subfolder for each word"));
    return Files.size(labels) == 0
        ? List.of()
        : LabelFiles.read(labels, rate, null).stream()
            .filter(segment -> words.labels().contains(segment.label()))
            .toList();
  }
}
