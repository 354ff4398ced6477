package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.codec.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A saved file of each kind must open whole in every later release. To add the files of a new
 * format version, raise {@link #VERSION} and run this test with {@code -DsaveModels}; never replace
 * one.
 */
class SavedModelsTest {
  private static final int VERSION = 1;
  private static final Path FOLDER = Path.of("src/test/resources/models");

  private record Kind<I, R>(
      Supplier<Recognizer<I, R>> training, I input, Function<R, String> summary, String expected) {
    void check(Path file) throws IOException {
      Recognizer<I, R> model = ModelFile.load(file, Recognizer.class);

      assertThat(summary.apply(model.recognize(input))).isEqualTo(expected);
      Models.reloaded(model, Recognizer.class);
    }
  }

  private static final Picture HALVES =
      Picture.ofRgb(
          8, 8, IntStream.range(0, 64).map(i -> i % 8 < 4 ? 0x202020 : 0xe0e0e0).toArray());

  private static List<Example<String>> strings(String... examples) {
    return Arrays.stream(examples).map(text -> Example.of(text, text.substring(0, 1))).toList();
  }

  private static double[][] wave(int swings, int length) {
    return new double[][] {
      IntStream.range(0, length).mapToDouble(t -> Math.sin(6.3 * swings * t / length)).toArray()
    };
  }

  private static final Map<String, Kind<?, ?>> KINDS =
      Map.of(
          "phonemes",
          new Kind<>(
              () -> Recognizers.phonemes().train(List.of(Sounds.say(" aiaia ia aiai ", 8000, 1))),
              Sounds.say(" ia ", 8000, 2).audio(),
              found -> found.stream().map(ScoredSegment::label).collect(Collectors.joining(" ")),
              "pau i a pau"),
          "words",
          new Kind<>(
              () ->
                  Recognizers.words()
                      .train(WordRecognizerTest.takes(List.of("ai", "eo"), 2))
                      .withBackground(Sounds.say(" au ", 8000, 1).audio(), Job.defaults()),
              Sounds.say("eo", 8000, 2).audio(),
              Recognition::bestGuess,
              "eo"),
          "series",
          new Kind<>(
              () ->
                  Recognizers.series()
                      .train(
                          List.of(
                              Example.of(wave(1, 20), "one"),
                              Example.of(wave(1, 24), "one"),
                              Example.of(wave(3, 22), "three"))),
              wave(3, 21),
              Recognition::bestGuess,
              "three"),
          "vectors",
          new Kind<>(
              () ->
                  Recognizers.vectors()
                      .train(
                          List.of(
                              Example.of(new double[] {0, 1}, "low"),
                              Example.of(new double[] {9, 5}, "high"))),
              new double[] {8, 4},
              Recognition::bestGuess,
              "high"),
          "pixels",
          new Kind<>(
              () ->
                  Recognizers.pixels()
                      .train(
                          List.of(
                              new MaskedPicture(
                                  HALVES,
                                  Mask.of(
                                      8,
                                      8,
                                      IntStream.range(0, 64).map(i -> i % 8 < 4 ? 1 : 2).toArray()),
                                  "halves"))),
              HALVES,
              mask -> mask.colour(0, 3) + " " + mask.colour(7, 3),
              "1 2"),
          "symbols",
          new Kind<>(
              () -> Recognizers.symbols().train(strings("abab", "ababab", "xyyx", "xyyyx")),
              "xyx",
              Recognition::bestGuess,
              "x"),
          "texts",
          new Kind<>(
              () ->
                  Recognizers.texts()
                      .train(
                          strings(
                              "the cat sat on the mat and the dog sat too",
                              "der Hund sitzt auf der Matte und schläft")),
              "the dog sat on the mat",
              Recognition::bestGuess,
              "t"));

  static Stream<String> kinds() {
    return KINDS.keySet().stream().sorted();
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void opensAndRecognises(String kind) throws IOException {
    Path newest = FOLDER.resolve(kind + "-" + VERSION + ".model");
    if (System.getProperty("saveModels") != null && !Files.exists(newest)) {
      KINDS.get(kind).training().get().save(newest);
    }

    for (int version = 1; version <= VERSION; version++) {
      KINDS.get(kind).check(FOLDER.resolve(kind + "-" + version + ".model"));
    }
  }
}
