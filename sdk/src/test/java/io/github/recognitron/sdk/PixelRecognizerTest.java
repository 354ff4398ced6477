package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.operators.Basis;
import io.github.recognitron.operators.BasisOperator;
import io.github.recognitron.operators.pixels.PictureTile;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.testkit.Axioms;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class PixelRecognizerTest {
  private static final int RED = 0xff0000;
  private static final int BLUE = 0x0000ff;

  private static PixelRecognizer discs;

  /** A noisy picture of two shades, with its mask; {@code kept} is the share of pixels labelled. */
  private static MaskedPicture scene(
      int width,
      int height,
      int channels,
      double kept,
      BiPredicate<Integer, Integer> inside,
      Shade shade) {
    Random random = new Random(width);
    float[] values = new float[width * height * channels];
    int[] colours = new int[width * height];
    for (int i = 0; i < colours.length; i++) {
      boolean in = inside.test(i % width, i / width);
      colours[i] = random.nextDouble() >= kept ? Mask.UNLABELLED : in ? RED : BLUE;
      for (int c = 0; c < channels; c++) {
        values[i * channels + c] =
            (float) (shade.at(in, i % width, i / width, c) + random.nextDouble(-0.02, 0.02));
      }
    }
    return new MaskedPicture(
        Picture.of(width, height, channels, values), Mask.of(width, height, colours), "scene");
  }

  private interface Shade {
    double at(boolean inside, int x, int y, int channel);
  }

  private static MaskedPicture discs(int width, int height, double kept) {
    return scene(
        width,
        height,
        3,
        kept,
        (x, y) -> Math.hypot(x % 37 - 18, y % 31 - 15) < 11,
        (in, x, y, c) -> in && c == 0 ? 0.8 : 0.3);
  }

  private static double accuracy(PixelRecognizer model, MaskedPicture picture) {
    var overlaps = model.evaluate(List.of(picture), Job.defaults());
    return (double) overlaps.stream().mapToLong(PixelRecognizer.Overlap::right).sum()
        / overlaps.stream().mapToLong(PixelRecognizer.Overlap::pixels).sum();
  }

  private static byte[] bytes(PixelRecognizer model) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(model, bytes);
    return bytes.toByteArray();
  }

  @BeforeAll
  static void train() {
    discs = Recognizers.pixels().train(List.of(discs(70, 60, 0.05)), Job.defaults().withThreads(8));
  }

  @Test
  void learnsFromAPartlyLabelledMask() {
    assertThat(discs.labels()).containsExactly("#0000ff", "#ff0000");
    assertThat(accuracy(discs, discs(90, 50, 1))).isGreaterThan(0.93);
  }

  @Test
  void probabilitiesAndCandidatesHoldOnANewPicture() {
    // Brightness rises across the picture, and with it the chance of red, so errors are certain.
    IntFunction<MaskedPicture> ramp =
        width -> {
          Random random = new Random(-width);
          return scene(
              width,
              30,
              1,
              1,
              (x, y) -> random.nextInt(width) < x,
              (in, x, y, c) -> 0.1 + 0.8 * x / width);
        };
    PixelRecognizer model =
        Recognizers.pixels().train(IntStream.range(60, 64).mapToObj(ramp).toList());
    MaskedPicture fresh = ramp.apply(65);
    double probability = 0;
    double covered = 0;
    for (int i = 0; i < 650; i++) {
      int y = i / 65 * 3;
      Recognition<float[]> result = model.recognize(fresh.picture(), i % 65, y);
      probability += result.probability() / 650;
      covered +=
          result.candidates().contains(PixelRecognizer.label(fresh.mask().colour(i % 65, y)))
              ? 1 / 650.0
              : 0;
    }

    assertThat(accuracy(model, fresh)).isBetween(0.65, 0.8).isCloseTo(probability, within(0.04));
    assertThat(covered).isBetween(0.92, 0.99);
  }

  @Test
  void patternsAreMeansOfSquaresAroundTheEightNeighbours() {
    Picture picture = discs(50, 20, 1).picture();
    float[] pattern = discs.encode(picture, 47, 3);
    float[] pixel = new float[3];
    for (int i = 0; i < 81; i++) {
      int gap = new int[] {1, 9, 27}[i / 3 % 3];
      double sum = 0;
      for (int k = 0; k < gap * gap; k++) {
        int x = 47 + (i / 9 % 3 - 1) * gap + k % gap - gap / 2;
        int y = 3 + (i / 27 - 1) * gap + k / gap - gap / 2;
        picture.read(Math.max(0, Math.min(49, x)), Math.max(0, Math.min(19, y)), 1, pixel, 0);
        sum += pixel[i % 3];
      }
      assertThat((double) pattern[i]).isCloseTo(sum / (gap * gap), within(1e-5));
    }
    float[] scaled = discs.engine().space().scale(pattern, 3);
    assertThat(discs.engine().operator().apply(scaled))
        .containsExactly(
            BasisOperator.keepingScale(Basis.eightNeighbour().withChannels(9)).apply(scaled));
  }

  @Test
  void tilesGiveTheSameResultAsTheWholePicture() {
    Picture picture = discs(300, 270, 1).picture();
    Mask tiled = discs.recognize(picture, Job.defaults().withThreads(3));
    PictureTile whole = new PictureTile(picture, 3, new PictureTile.Area(0, 0, 300, 270));
    for (PictureTile.Area area : PictureTile.Area.cover(picture)) {
      PictureTile tile = new PictureTile(picture, 3, area);
      for (int y = area.top(); y < area.bottom(); y += 3) {
        for (int x = area.left(); x < area.right(); x += 5) {
          assertThat(tile.pattern(x, y)).isEqualTo(whole.pattern(x, y));
          assertThat(tiled.colour(x, y))
              .isEqualTo(discs.engine().recall(whole.pattern(x, y)).bestGuess() == 0 ? BLUE : RED);
        }
      }
    }
  }

  @Test
  void aBusyExecutorIsNotHandedATaskForEveryTile() {
    List<Runnable> waiting = new ArrayList<>();
    discs.recognize(
        discs(1100, 2, 1).picture(), Job.defaults().withThreads(2).withExecutor(waiting::add));
    assertThat(waiting).hasSize(1);
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxioms() {
    Picture picture = discs(40, 30, 1).picture();
    RecallEngine<float[]> engine = discs.engine();
    return Axioms.of(
            engine.space(),
            engine.operator(),
            IntStream.range(0, 30).mapToObj(i -> discs.encode(picture, i, i)).toList())
        .withSimilarity(engine.similarity())
        .withClassifier(engine.classifier())
        .withSelector(engine.selector())
        .tests();
  }

  @Test
  void oneThreadGivesTheSameFileAndItLoads() throws IOException {
    byte[] file =
        bytes(
            Recognizers.pixels()
                .train(List.of(discs(70, 60, 0.05)), Job.defaults().withThreads(1)));
    assertThat(file).isEqualTo(bytes(discs));
    PixelRecognizer loaded = ModelFile.load(new ByteArrayInputStream(file), PixelRecognizer.class);
    Picture picture = discs(40, 30, 1).picture();
    assertThat(loaded.recognize(picture, 18, 15).label()).contains("#ff0000");
    assertThat(loaded.recognize(picture, 7, 15).probabilities())
        .isEqualTo(discs.recognize(picture, 7, 15).probabilities());
  }

  @Test
  void directionAndBrightnessAreKeptWhereTheyTellTheLabelsApart() {
    Shade stripes = (in, x, y, c) -> 0.3 + 0.3 * ((in ? x : y) % 2);
    Shade faint = (in, x, y, c) -> in ? 0.55 : 0.45;
    for (Shade shade : List.of(stripes, faint)) {
      List<MaskedPicture> pictures =
          IntStream.range(0, 4)
              .mapToObj(n -> scene(12 + n, 8, 1, 1, (x, y) -> n < 2, shade))
              .toList();
      PixelRecognizer model = Recognizers.pixels().train(pictures);
      assertThat(accuracy(model, scene(17, 8, 1, 1, (x, y) -> true, shade))).isGreaterThan(0.95);
      assertThat(accuracy(model, scene(17, 8, 3, 1, (x, y) -> false, shade))).isGreaterThan(0.95);
    }
  }

  @Test
  void onePixelIsEnoughAndNoneIsRefused() {
    PixelRecognizer model = Recognizers.pixels().train(List.of(discs(1, 1, 1)));
    assertThat(model.recognize(Picture.of(1, 2, 1, new float[2])).colour(0, 1)).isEqualTo(BLUE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Recognizers.pixels().train(List.of(discs(5, 5, 0))))
        .withMessageContaining("no pixel");
  }

  @Test
  void aMaskOfTooManyColoursIsRefusedByName() {
    var smooth =
        new MaskedPicture(
            discs(20, 20, 1).picture(),
            Mask.of(20, 20, IntStream.range(0, 400).toArray()),
            "smooth.png");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Recognizers.pixels().train(List.of(smooth)))
        .withMessageContaining("smooth.png: the masks hold more than 256 colours");
  }
}
