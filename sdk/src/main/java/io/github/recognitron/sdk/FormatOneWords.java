package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.operators.audio.MelBands;
import io.github.recognitron.operators.speech.WordEncoder;
import java.util.Arrays;
import java.util.List;

/**
 * Opens a word model of format 1, by training on the band powers that it kept of its takes and its
 * background. Its scorers are read and thrown away.
 */
final class FormatOneWords {
  /** Its bands ended at this share of the sample rate. */
  private static final double HIGHEST = 0.475;

  private FormatOneWords() {}

  static WordRecognizer read(PartReader in) {
    MelBands bands = in.read(MelBands.class);
    WordEncoder encoder = new WordEncoder((int) Math.round(bands.highHertz() / HIGHEST), true, 0);
    Assembly.read(in);
    List<Example<Sequence>> takes =
        Teachable.<Sequence>readKept(in, Sequence.class).stream()
            .map(take -> take.withInput(encoder.take(take.input(), bands)))
            .toList();
    in.readInt();
    in.read(float[][].class);
    List<Sequence> sounds =
        in.<Sequence>readList(Sequence.class).stream()
            .map(sound -> encoder.take(sound, bands))
            .toList();
    double allowed = in.readDouble();
    in.readList(String.class);
    // It kept the alarms that its background was allowed, but not how long that lasted.
    List<String> notes =
        Double.isInfinite(allowed)
            ? List.of()
            : List.of(
                "this older model's rate of false alarms is not known; it now has the default");
    Background background = new Background(sounds, 0, Double.POSITIVE_INFINITY, notes);
    return WordRecognizer.train(
        takes, encoder.rate(), background, Pipeline.defaults(), Job.defaults());
  }

  /** Reads past one of its scorers or its rough classifier. */
  static Object skip(String name, PartReader in) {
    switch (name) {
      case "word-scores" -> {
        in.read(Discriminant.class);
        return even(in.<double[]>read(double[].class).length);
      }
      case "nearest-takes" -> {
        in.read(Object.class);
        in.readList(Sequence.class);
        in.read(int[].class);
        return even(1);
      }
      case "word-shortcut" -> {
        in.read(Object.class);
        in.readList(Sequence.class);
        in.read(Discriminant.class);
        in.readDouble();
        return in.read(Discriminant.class);
      }
      default -> {
        in.readList(Sequence.class);
        int words = Arrays.stream(in.<int[]>read(int[].class)).max().orElse(0) + 1;
        in.readInt();
        return (RoughClassifier<Sequence>) pattern -> CategorySet.all(words);
      }
    }
  }

  private static Discriminant<Sequence> even(int words) {
    return (model, among) -> Scores.of(new double[words]);
  }
}
