package io.github.recognitron.cli;

import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.sdk.Event;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The part of {@code demo} that spots words in a voice that it was not taught. */
final class WordDemo {
  private WordDemo() {}

  /** Prints the events, and returns them for JSON. */
  static List<?> run(Path folder, Request request) throws IOException {
    WordRecognizer words =
        Recognizers.words().train(AudioFiles.labelled(folder.resolve("takes")), request.job());
    List<Event> events = words.spot(AudioFiles.read(folder.resolve("stranger.wav")));
    Output out = request.out();
    out.line(
        "Five people taught it '"
            + String.join("' and '", words.labels())
            + "'. A sixth says a word a second:");
    out.line("yes, go, left, no, right, stop, up. It spots:");
    List<?> rows =
        out.section(
            List.of("start", "end", "label", "score"),
            events.stream().map(e -> List.of(e.start(), e.end(), e.label(), e.score())).toList());
    out.line("Words from Speech Commands, by Pete Warden; see demo/words/COPYING.");
    out.line("");
    return rows;
  }
}
