package io.github.recognitron.cli;

import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.WordRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code recognitron listen}. */
@Command(name = "listen", description = "Spots a model's words from the microphone, until Ctrl-C.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class ListenCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "MODEL", description = "A saved words model.")
  Path model;

  @Mixin Microphone.Choice device;
  @Mixin ThresholdOption threshold;

  @Override
  boolean run(Request request) throws IOException {
    WordRecognizer words = Recognizers.load(model, WordRecognizer.class);
    try (Microphone microphone = device.open()) {
      Spotting spotting = new Spotting(request, "microphone", Optional.empty());
      request.message("listening for " + String.join(", ", words.labels()) + "; Ctrl-C ends");
      new WordSpotting(words, threshold, spotting)
          .run(microphone.rate(), microphone::read, spotting::print);
    }
    return true;
  }
}
