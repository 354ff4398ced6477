package io.github.recognitron.cli;

import io.github.recognitron.core.Mask;
import io.github.recognitron.core.Segment;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.io.LabelFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Tiny data sets, written as users' files. */
final class Samples {
  /** A label that is trouble wherever it is not quoted. */
  static final String MARKUP = "<script>'\"&{}";

  private static final int RATE = 8000;
  private static final int LETTER = RATE / 8;

  private static byte[] phonemeModel = {};

  private Samples() {}

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes a table in which the rows of label k lie around (10k, 0). */
  static Path clusters(Path file, int rowsEach, List<String> labels) throws IOException {
    Random random = new Random(1);
    StringBuilder table = new StringBuilder("x,y,kind\n");
    for (int i = 0; i < rowsEach * labels.size(); i++) {
      int k = i % labels.size();
      table.append(10 * k + random.nextDouble()).append(',').append(random.nextDouble());
      table.append(",\"").append(labels.get(k).replace("\"", "\"\"")).append("\"\n");
    }
    return write(file, table.toString());
  }

  /**
   * Writes a WAV file with an eighth of a second of its own chord for each letter; _ is a pause.
   */
  static Path sound(Path file, String letters, long seed) throws IOException {
    Random random = new Random(seed);
    ByteBuffer samples = ByteBuffer.allocate(2 * LETTER * letters.length());
    for (int i = 0; i < LETTER * letters.length(); i++) {
      char letter = letters.charAt(i / LETTER);
      double phase = 2 * Math.PI * (300 + 60 * (letter - 'a')) * i / RATE;
      double chord = letter == '_' ? 0 : Math.sin(phase) + Math.sin(2.3 * phase);
      samples.putShort((short) (8000 * chord + 20 * random.nextGaussian()));
    }
    Files.createDirectories(file.getParent());
    var format = new AudioFormat(RATE, 16, 1, true, true);
    try (var in =
        new AudioInputStream(
            new ByteArrayInputStream(samples.array()), format, samples.capacity() / 2)) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, file.toFile());
    }
    return file;
  }

  /** Writes NAME.wav with the sound of some letters, and NAME.txt that labels it with others. */
  static Path utterance(Path folder, String name, String letters, List<String> labels)
      throws IOException {
    Path file = sound(folder.resolve(name + ".wav"), letters, name.hashCode());
    LabelFiles.writeAudacity(
        folder.resolve(name + ".txt"),
        IntStream.range(0, labels.size())
            .mapToObj(i -> new Segment(i / 8.0, (i + 1) / 8.0, labels.get(i)))
            .toList());
    return file;
  }

  /**
   * Saves a model of the sounds a, i and u, the last labelled {@link #MARKUP}. It is trained once.
   */
  static synchronized Path phonemeModel(Path folder) throws IOException {
    if (phonemeModel.length == 0) {
      for (String text : List.of("aiuaui", "uiaiua")) {
        utterance(
            folder.resolve("speech"),
            text,
            text,
            text.chars().mapToObj(c -> c == 'u' ? MARKUP : Character.toString(c)).toList());
      }
      phonemeModel = Files.readAllBytes(model("phonemes", folder.resolve("speech")));
    }
    return Files.write(folder.resolve("speech.model"), phonemeModel);
  }

  /** Trains on two takes each of the sounds "aiu", labelled "first", and "uia". */
  static Path wordModel(Path folder, String secondLabel) throws IOException {
    for (int take = 0; take < 2; take++) {
      sound(folder.resolve("words/first/" + take + ".wav"), "__aiu__", take);
      sound(folder.resolve("words/" + secondLabel + "/" + take + ".wav"), "__uia__", take);
    }
    return model("words", folder.resolve("words"));
  }

  static Path model(String kind, Path data) {
    Path model = data.resolveSibling(data.getFileName() + ".model");
    Run.done("train", kind, data, "-o", model);
    return model;
  }

  /** Writes an image of 8 by 4 pixels, in two colours side by side. */
  static Path halves(Path file, int left, int right) throws IOException {
    Files.createDirectories(file.getParent());
    ImageFiles.write(
        file, Mask.of(8, 4, IntStream.range(0, 32).map(i -> i % 8 < 4 ? left : right).toArray()));
    return file;
  }
}
