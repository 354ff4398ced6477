package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.Folders;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import io.github.recognitron.sdk.WordSpotter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Listening to talk for one phrase, 100 ms at a time. The answer is the longest call, in ms. */
final class WakeWord {
  static final int SECONDS = Workspace.size(120);

  private WakeWord() {}

  static Work<?> listen(Workspace space, int takes) throws IOException {
    List<Example<Audio>> examples = new ArrayList<>();
    for (Path file :
        Folders.files(space.data().path("wake/computer"), Set.of("opus")).subList(0, takes)) {
      examples.add(Example.of(decoded(file, space), "computer"));
    }
    WordRecognizer model =
        space.model(
            "wake-" + takes, WordRecognizer.class, () -> Recognizers.words().train(examples));
    Audio talk = decoded(space.data().path("no-keyword/reader-1088.opus"), space);
    int chunk = talk.rate() / 10;
    List<float[]> chunks =
        IntStream.range(0, 10 * SECONDS)
            .mapToObj(i -> talk.samples(i * chunk, (i + 1) * chunk))
            .toList();
    WordSpotter spotter = model.spotter(talk.rate(), event -> {});
    return Work.scored(
        () -> {
          long longest = 0;
          for (float[] samples : chunks) {
            long start = System.nanoTime();
            spotter.accept(samples);
            longest = Math.max(longest, System.nanoTime() - start);
          }
          return longest;
        },
        nanoseconds -> nanoseconds / 1e6);
  }

  private static Audio decoded(Path opus, Workspace space) throws IOException {
    Path wav = space.folder().resolve(opus.getFileName() + ".wav");
    if (!Files.exists(wav)) {
      ProcessBuilder ffmpeg =
          new ProcessBuilder(
              "ffmpeg",
              "-v",
              "error",
              "-nostdin",
              "-i",
              opus.toString(),
              "-t",
              String.valueOf(SECONDS + 1),
              "-ar",
              "16000",
              wav.toString());
      Commands.output(ffmpeg.redirectError(ProcessBuilder.Redirect.INHERIT));
    }
    return AudioFiles.read(wav);
  }
}
