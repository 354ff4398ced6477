package io.github.recognitron.benchmarks;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.io.StringFiles;
import io.github.recognitron.io.VectorFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** A folder of public data sets, laid out as docs/speed.md describes. */
public record Data(Path root) {
  private static final int SHORTEST_PARAGRAPH = 100;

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

  /** Reads a set of pictures, each a line of its label, its width and its grey levels in hex. */
  public Split<Picture> pictures(String set) throws IOException {
    Path folder = path("images").resolve(set);
    return new Split<>(
        set, pictures(folder.resolve("train.tsv.gz")), pictures(folder.resolve("test.tsv.gz")));
  }

  private static List<Example<Picture>> pictures(Path file) throws IOException {
    List<Example<Picture>> pictures = new ArrayList<>();
    for (String line : unzipped(file).lines().toList()) {
      String[] cells = line.split("\t", -1);
      int width = Integer.parseInt(cells[1]);
      byte[] levels = HexFormat.of().parseHex(cells[2]);
      float[] values = new float[levels.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = Byte.toUnsignedInt(levels[i]) / 255f;
      }
      pictures.add(Example.of(Picture.of(width, values.length / width, 1, values), cells[0]));
    }
    return pictures;
  }

  /** Returns the text of a gzip file. */
  public static String unzipped(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** Reads the paragraphs of each language. The first half of each text is to train on. */
  public Split<String> languages() throws IOException {
    List<Example<String>> train = new ArrayList<>();
    List<Example<String>> test = new ArrayList<>();
    for (Path file : Folders.files(path("texts/languages"), Set.of("txt"))) {
      List<Example<String>> paragraphs =
          Files.readAllLines(file).stream()
              .filter(line -> line.length() >= SHORTEST_PARAGRAPH)
              .map(line -> Example.of(line, String.valueOf(file.getFileName())))
              .toList();
      train.addAll(paragraphs.subList(0, paragraphs.size() / 2));
      test.addAll(paragraphs.subList(paragraphs.size() / 2, paragraphs.size()));
    }
    return new Split<>("languages", train, test);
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
