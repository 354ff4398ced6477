package io.github.recognitron.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Runs the short commands on tiny data, so that the launcher can archive the classes they load. */
final class Rehearsal {
  private static final int RATE = 8000;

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
    int length = RATE / 2;
    ByteBuffer samples = ByteBuffer.allocate(length * Short.BYTES);
    for (int t = 0; t < length; t++) {
      double swell = Math.pow(Math.sin(Math.PI * t / length), 4);
      samples.putShort((short) (10_000 * swell * Math.sin(2 * Math.PI * hertz * t / RATE)));
    }
    Path file = file(name);
    AudioFormat format = new AudioFormat(RATE, Short.SIZE, 1, true, true);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(samples.array()), format, length),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return file.toString();
  }
}
