package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.cli.report.Wave;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.AtomicFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code recognitron record}. */
@Command(name = "record", description = "Records takes of a word from the microphone, to train on.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class RecordCommand extends Subcommand {
  private static final int LONGEST_SECONDS = 30;
  private static final float FULL_SCALE = 0.999f;

  @Parameters(index = "0", paramLabel = "DIR", description = "The folder of all the words' takes.")
  Path folder;

  @Parameters(
      index = "1",
      paramLabel = "WORD",
      description = "The word, which names its subfolder.")
  String word;

  @Option(
      names = "--takes",
      paramLabel = "N",
      converter = Numbers.Count.class,
      description = "How many takes to add (default: 5).")
  int takes = 5;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      converter = Numbers.Positive.class,
      description = "How long each take lasts (default: 2.5).")
  double seconds = 2.5;

  @Mixin Microphone.Choice device;

  @Override
  boolean run(Request request) throws IOException {
    if (word.isBlank() || word.startsWith(".") || word.contains("/") || word.contains("\\")) {
      throw new Misuse("'" + word + "' cannot name a folder");
    }
    if (seconds > LONGEST_SECONDS) {
      throw new Misuse("a take may last " + LONGEST_SECONDS + " s at most");
    }
    BufferedReader keyboard =
        new BufferedReader(new InputStreamReader(request.console().in(), UTF_8));
    try (Microphone microphone = device.open()) {
      Path own = Files.createDirectories(folder.resolve(word));
      for (int take = 1; take <= takes; take++) {
        request.message("take " + take + " of " + takes + ": press Enter, then say '" + word + "'");
        keyboard.readLine();
        Audio audio = record(microphone);
        if (Vectors.peak(audio.samples()) >= FULL_SCALE) {
          request.message("that was loud enough to distort; move back a little");
        }
        Path file = unused(own);
        AtomicFile.write(file, out -> out.write(Wave.bytes(audio)));
        request.out().line(file.toString());
        request.out().object(Output.fields("file", file.toString(), "label", word));
      }
    }
    return true;
  }

  private Audio record(Microphone microphone) throws IOException {
    float[] samples = new float[(int) Math.ceil(seconds * microphone.rate())];
    float[] chunk = new float[samples.length];
    microphone.catchUp();
    for (int filled = 0, count; filled < samples.length; filled += count) {
      count = Math.min(microphone.read(chunk), samples.length - filled);
      if (count < 0) {
        throw new IOException("the microphone stopped during the take");
      }
      System.arraycopy(chunk, 0, samples, filled, count);
    }
    if (Vectors.peak(samples) == 0) {
      throw new IOException(
          "the microphone gave only silence; is it muted, or barred from this program?");
    }
    return Audio.of(samples, microphone.rate());
  }

  private static Path unused(Path folder) {
    for (int number = 1; ; number++) {
      Path file = folder.resolve(number + ".wav");
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        return file;
      }
    }
  }
}
