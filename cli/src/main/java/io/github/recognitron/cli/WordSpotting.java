package io.github.recognitron.cli;

import io.github.recognitron.cli.report.SpotPage;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.io.AudioStream;
import io.github.recognitron.sdk.Spotter;
import io.github.recognitron.sdk.WordRecognizer;
import io.github.recognitron.sdk.WordSpotter;
import java.io.IOException;

/** Feeds a words model's spotter with audio as it arrives. */
record WordSpotting(WordRecognizer words, double threshold, Spotting spotting) {
  static final int CHUNK = 8192;

  /** Gives some samples and returns their number, or −1 at the end. */
  @FunctionalInterface
  interface Source {
    int read(float[] samples) throws IOException;
  }

  WordSpotting(WordRecognizer words, ThresholdOption threshold, Spotting spotting) {
    this(words, threshold.score.orElse(WordSpotter.DEFAULT_THRESHOLD), spotting);
  }

  void scan(Spotter.Listener listener) throws IOException {
    try (AudioStream stream = spotting.openAudio()) {
      run(stream.rate(), stream::read, listener);
    }
  }

  void run(int rate, Source source, Spotter.Listener listener) throws IOException {
    WordSpotter spotter =
        Require.at(spotting.input(), () -> words.spotter(rate, threshold, listener));
    SpotPage page = listener instanceof SpotPage drawing ? drawing.ofSound(rate, threshold) : null;
    spotting.printHeader();
    float[] samples = new float[CHUNK];
    for (int count; spotting.isHeard() && (count = source.read(samples)) >= 0; ) {
      if (page != null) {
        page.hear(samples, count);
      }
      spotter.accept(samples, 0, count);
    }
    spotter.flush();
  }
}
