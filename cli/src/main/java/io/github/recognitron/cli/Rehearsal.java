package io.github.recognitron.cli;

import io.github.recognitron.cli.report.Wave;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Picture;
import io.github.recognitron.io.ImageFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs the short commands on tiny data, so that the launcher can archive the classes they load. */
final class Rehearsal {
  private static final int RATE = 8000;
  private static final int SIDE = 8;

  private final Path folder;
  private final List<String> failed = new ArrayList<>();

  private Rehearsal(Path folder) {
    this.folder = folder;
  }

  static void run() throws IOException {
    Path folder = Files.createTempDirectory("recognitron");
    try {
      run(folder);
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  /** Rehearses in an empty folder, and returns the commands that failed. */
  static List<String> run(Path folder) throws IOException {
    Rehearsal rehearsal = new Rehearsal(folder);
    rehearsal.runAll();
    return rehearsal.failed;
  }

  private void runAll() throws IOException {
    String table = text("vectors.csv", "x,y,label\n1,2,a\n2,1,a\n8,9,b\n9,7,b\n");
    learn("vectors", table, table);
    String strings = text("symbols.tsv", "label\tstring\na\txxy\na\txyx\nb\tzzw\nb\tzwz\n");
    learn("symbols", strings, strings);
    String series = text("series.tsv", "a" + "\t1\t2".repeat(6) + "\nb" + "\t1\t5\t3".repeat(4));
    learn("series", series, series);
    String clip = tone("words/low/1.wav", 200);
    tone("words/high/1.wav", 900);
    learn("words", folder.resolve("words").toString(), clip);
    command("spot", folder.resolve("words.model").toString(), clip);
    command("prosody", clip, clip);
    String page = text("texts/a/1.txt", "one two three");
    text("texts/b/1.txt", "uno dos tres");
    learn("texts", folder.resolve("texts").toString(), page);
    String picture = stripes("images/upright/1.png", 2);
    stripes("images/slanted/1.png", 3);
    learn("images", folder.resolve("images").toString(), picture);
    command("parse", text("grammar.cfg", "S -> 'a' S | 'b'\n"), "aab", "ac");
    command("tree", table, strings, series, clip);
    command("--help");
  }

  private void learn(String kind, String data, String input) {
    String model = folder.resolve(kind + ".model").toString();
    command("train", kind, data, "-o", model);
    command("recognize", model, input);
    command("recognize", model, input, "--json");
    command("evaluate", model, data);
  }

  private void command(String... args) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    if (Main.run(InputStream.nullInputStream(), nowhere, nowhere, args) != Main.DONE) {
      failed.add(String.join(" ", args));
    }
  }

  private String text(String name, String content) throws IOException {
    return Files.writeString(file(name), content).toString();
  }

  private Path file(String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return file;
  }

  private String tone(String name, int hertz) throws IOException {
    float[] samples = new float[RATE / 2];
    for (int t = 0; t < samples.length; t++) {
      double swell = Math.pow(Math.sin(Math.PI * t / samples.length), 4);
      samples[t] = (float) (0.3 * swell * Math.sin(2 * Math.PI * hertz * t / RATE));
    }
    return Files.write(file(name), Wave.bytes(Audio.of(samples, RATE))).toString();
  }

  private String stripes(String name, int period) throws IOException {
    float[] values = new float[SIDE * SIDE];
    for (int i = 0; i < values.length; i += period) {
      values[i] = 1;
    }
    Path file = file(name);
    ImageFiles.write(file, Picture.of(SIDE, SIDE, 1, values));
    return file.toString();
  }
}
