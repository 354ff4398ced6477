package io.github.recognitron.examples;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import io.github.recognitron.sdk.WordSpotter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Learns two words from three takes each, refuses a third, and spots them in a stream. */
public final class LearnWords {
  private LearnWords() {}

  /** Runs the example. */
  public static void main(String[] args) throws IOException {
    Voice voice = new Voice();
    List<Example<Audio>> takes = new ArrayList<>();
    for (int take = 0; take < 3; take++) {
      takes.add(Example.of(voice.say("oia").audio(), "lights on"));
      takes.add(Example.of(voice.say("aue").audio(), "lights off"));
    }
    Path file = Files.createTempFile("commands", ".model");
    learnAndListen(takes, voice.say("oia").audio(), voice.say("  aue  iei  oia  ").audio(), file);

    WordRecognizer commands = Recognizers.load(file, WordRecognizer.class);
    System.out.println(commands.recognize(voice.say("iei").audio()));
    WordRecognizer more = commands.with(List.of(Example.of(voice.say("iei").audio(), "dim")));
    System.out.println(more.recognize(voice.say("iei").audio()));
    Files.delete(file);
  }

  private static void learnAndListen(List<Example<Audio>> takes, Audio clip, Audio live, Path file)
      throws IOException {
    WordRecognizer commands = Recognizers.words().train(takes);
    commands.save(file);

    Recognition<Sequence> heard = commands.recognize(clip);
    System.out.println(heard.label().orElse("unknown"));
    heard.explain().forEach(System.out::println);

    WordSpotter spotter = commands.spotter(live.rate(), event -> System.out.println(event));
    spotter.accept(live.samples()); // In chunks of any size, as they arrive.
    spotter.flush();
  }
}
