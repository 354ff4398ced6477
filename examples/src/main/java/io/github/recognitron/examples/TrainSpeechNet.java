package io.github.recognitron.examples;

import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.operators.speech.OrdinarySpeech;
import io.github.recognitron.operators.speech.SpeechCorpus;
import io.github.recognitron.operators.speech.SpeechNet;
import io.github.recognitron.operators.speech.SpeechNetTrainer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes the files of {@code recognitron-speech-weights} again: see {@code docs/speech-net.md}. */
public final class TrainSpeechNet {
  /** One speaker in so many is kept from the net, to supply the ordinary speech. */
  private static final int HELD_OUT = 15;

  private TrainSpeechNet() {}

  /** Takes the folders of the speech, the noises and the output, and perhaps a number of steps. */
  public static void main(String[] args) throws IOException {
    if (args.length < 3) {
      throw new IllegalArgumentException("usage: TrainSpeechNet SPEECH NOISE OUTPUT [STEPS]");
    }
    SpeechCorpus taught = new SpeechCorpus();
    SpeechCorpus heldOut = new SpeechCorpus();
    Path speech = Path.of(args[0]);
    Map<String, Integer> speakers = new HashMap<>();
    for (String line : Files.readAllLines(speech.resolve("alignments.tsv"))) {
      List<String> fields = List.of(line.split("\t", -1));
      String name = fields.get(0);
      int speaker = speakers.computeIfAbsent(name.split("-", -1)[0], unused -> speakers.size());
      (speaker % HELD_OUT == 0 ? heldOut : taught)
          .addSpeech(
              AudioFiles.read(speech.resolve(name + ".wav")), fields.subList(1, fields.size()));
    }
    try (Stream<Path> files = Files.walk(Path.of(args[1]))) {
      for (Path noise : files.filter(Files::isRegularFile).sorted().toList()) {
        taught.addNoise(AudioFiles.read(noise));
        heldOut.addNoise(AudioFiles.read(noise));
      }
    }

    int steps = args.length > 3 ? Integer.parseInt(args[3]) : SpeechNetTrainer.STANDARD_STEPS;
    SpeechNet net =
        SpeechNetTrainer.train(taught, steps, 0, loss -> System.out.println("loss " + loss));
    Path output = Files.createDirectories(Path.of(args[2]));
    try (OutputStream weights =
            new BufferedOutputStream(Files.newOutputStream(output.resolve("net.bin")));
        OutputStream ordinary =
            new BufferedOutputStream(Files.newOutputStream(output.resolve("ordinary.bin")))) {
      net.write(weights);
      OrdinarySpeech.write(net, heldOut, ordinary);
    }
  }
}
