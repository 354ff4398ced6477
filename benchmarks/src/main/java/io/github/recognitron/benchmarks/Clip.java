package io.github.recognitron.benchmarks;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** One take of a word, stored as LABEL/SPEAKER_TAKE.wav with takes counted from 0. */
public record Clip(Path file, String label, String speaker, int take) {
  static Clip of(Example<Path> example) {
    String name = String.valueOf(example.input().getFileName());
    int gap = name.lastIndexOf('_');
    int dot = name.lastIndexOf('.');
    Require.that(gap > 0 && dot > gap, "%s is not named SPEAKER_TAKE.wav", example.input());
    return new Clip(
        example.input(),
        example.label(),
        name.substring(0, gap),
        Integer.parseInt(name.substring(gap + 1, dot)));
  }

  /** Reads the recording. */
  public Audio audio() {
    try {
      return AudioFiles.read(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads the clips that pass the test. */
  public static List<Example<Audio>> examples(List<Clip> clips, Predicate<Clip> test) {
    return clips.stream()
        .filter(test)
        .map(c -> new Example<>(c.audio(), c.label, c.file.toString()))
        .toList();
  }
}
