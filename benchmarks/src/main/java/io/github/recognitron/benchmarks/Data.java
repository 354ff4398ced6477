package io.github.recognitron.benchmarks;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.io.StringFiles;
import io.github.recognitron.io.VectorFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A folder of public data sets, laid out as docs/speed.md describes. */
public record Data(Path root) {
  public Data {
    Require.that(Files.isDirectory(root), "%s is not a folder", root);
  }

  /** Returns a file or folder within this one. */
  public Path path(String name) {
    return root.resolve(name);
  }

  /** Returns the names of the data sets in a folder, sorted. */
  public List<String> sets(String folder) throws IOException {
    try (Stream<Path> entries = Files.list(path(folder))) {
      return entries
          .filter(Files::isDirectory)
          .map(set -> String.valueOf(set.getFileName()))
          .sorted()
          .toList();
    }
  }

  /** Reads a set of vectors. */
  public Split<double[]> vectors(String set) throws IOException {
    Path folder = path("vectors").resolve(set);
    return new Split<>(
        set,
        VectorFiles.labelled(folder.resolve("train.csv")).examples(),
        VectorFiles.labelled(folder.resolve("test.csv")).examples());
  }

  /** Reads a set of strings. */
  public Split<String> symbols(String set) throws IOException {
    Path folder = path("symbols").resolve(set);
    return new Split<>(
        set,
        StringFiles.labelled(folder.resolve("train.tsv")),
        StringFiles.labelled(folder.resolve("test.tsv")));
  }

  /** Reads a set of series, in the UCR archive's format or the UEA archive's. */
  public Split<double[][]> series(String folder, String set) throws IOException {
    Path files = path(folder).resolve(set);
    String extension = Files.exists(files.resolve(set + "_TRAIN.tsv")) ? ".tsv" : ".ts";
    return new Split<>(
        set,
        SeriesFiles.labelled(files.resolve(set + "_TRAIN" + extension)),
        SeriesFiles.labelled(files.resolve(set + "_TEST" + extension)));
  }

  /** Lists the spoken words. */
  public List<Clip> clips() throws IOException {
    return Folders.labelled(path("words")).stream().map(Clip::of).toList();
  }

  /** Reads the recordings in a folder, which must share a rate, as one. */
  public Audio speech(String folder) throws IOException {
    List<Audio> recordings = new ArrayList<>();
    for (Path file : Folders.files(path(folder), AudioFiles.EXTENSIONS)) {
      recordings.add(AudioFiles.read(file));
    }
    return joined(recordings);
  }

  /** Returns recordings of one rate, end to end. */
  public static Audio joined(List<Audio> recordings) {
    Require.that(
        recordings.stream().map(Audio::rate).distinct().count() == 1,
        "there must be recordings, all at one rate");
    float[] samples = new float[recordings.stream().mapToInt(Audio::length).sum()];
    int at = 0;
    for (Audio recording : recordings) {
      System.arraycopy(recording.samples(), 0, samples, at, recording.length());
      at += recording.length();
    }
    return Audio.of(samples, recordings.get(0).rate());
  }
}
