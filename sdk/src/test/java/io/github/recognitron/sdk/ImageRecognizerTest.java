package io.github.recognitron.sdk;

import static io.github.recognitron.sdk.Drawings.SHAPES;
import static io.github.recognitron.sdk.Drawings.SIDE;
import static io.github.recognitron.sdk.Drawings.distance;
import static io.github.recognitron.sdk.Drawings.grey;
import static io.github.recognitron.sdk.Drawings.ink;
import static io.github.recognitron.sdk.Drawings.values;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.testkit.RecallLaws;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageRecognizerTest {
  private static final List<Example<Picture>> EXAMPLES = Drawings.examples(60, new Random(1));
  private static final ImageRecognizer MODEL = Recognizers.images().train(EXAMPLES);

  private final Random random = new Random(2);

  private static List<float[]> samples() {
    return EXAMPLES.stream().limit(4).map(e -> MODEL.encode(e.input())).toList();
  }

  private static boolean inSquare(int pixel) {
    return pixel % SIDE >= 2 && pixel % SIDE < 12 && pixel / SIDE >= 5 && pixel / SIDE < 15;
  }

  @TestFactory
  Stream<DynamicTest> meetsTheAxiomsAndTheLawsOfRecall() {
    RecallEngine<float[]> engine = MODEL.engine();
    return Stream.concat(
        Axioms.of(engine.space(), engine.operator(), samples())
            .withSimilarity(engine.similarity())
            .withClassifier(engine.classifier())
            .withSelector(engine.selector())
            .tests(),
        RecallLaws.of(MODEL.canvas().space(), engine, samples()).tests());
  }

  @ParameterizedTest
  @ValueSource(strings = {"speckle", "noise", "white", "black"})
  void restoresDamage(String damage) {
    for (String shape : SHAPES) {
      float[] clean = ink(shape, SIDE, random);
      float[] damaged = clean.clone();
      for (int i = 0; i < damaged.length; i++) {
        if (damage.equals("speckle") ? random.nextInt(5) == 0 : inSquare(i)) {
          damaged[i] = damage.equals("white") ? 1 : damage.equals("black") ? 0 : random.nextFloat();
        }
      }

      Recognition<float[]> result = MODEL.recognize(grey(damaged));

      float[] restored = values(MODEL.restored(grey(damaged), result));
      assertThat(result.bestGuess()).isEqualTo(shape);
      assertThat(distance(restored, clean)).as(shape).isLessThan(0.5 * distance(damaged, clean));
      assertThat(result.explain()).anyMatch(line -> line.endsWith("of the input replaced"));
      IntStream.range(0, clean.length)
          .filter(i -> result.trust()[i] == 1)
          .forEach(i -> assertThat(restored[i]).isEqualTo(damaged[i]));
    }
  }

  @Test
  void leavesNewCleanPicturesAlone() {
    List<Recognition<float[]>> results =
        MODEL.recognizeAll(Drawings.examples(50, random).stream().map(Example::input).toList());

    assertThat(results).filteredOn(r -> r.replacedShare() > 0).hasSizeLessThan(5);
    assertThat(MODEL.evaluate(Drawings.examples(10, random)).accuracy()).isEqualTo(1);
  }

  @Test
  void noiseABlankAndAnUntaughtShapeAreUnknown() {
    float[] noise = Vectors.narrow(random.doubles(SIDE * SIDE).toArray());

    assertThat(List.of(noise, new float[SIDE * SIDE], ink("saltire", SIDE, random)))
        .allMatch(picture -> MODEL.recognize(grey(picture)).outcome() == Outcome.UNKNOWN);
  }

  @Test
  void aSmallFigureOnABlankPageIsNotDamaged() {
    float[] ink = ink("cross", 48, random);
    float[] page = new float[96 * 96];
    IntStream.range(0, ink.length).forEach(i -> page[i / 48 * 96 + i % 48] = ink[i]);

    assertThat(MODEL.recognize(grey(page)))
        .returns("cross", Recognition::bestGuess)
        .returns(false, result -> result.recall().isTooDamaged());
  }

  @Test
  void fillsInWhatItsCallerMarksAtThePicturesOwnSize() {
    float[] clean = ink("ring", 2 * SIDE, random);
    float[] covered = clean.clone();
    BitSet hidden = new BitSet();
    hidden.set(10 * 2 * SIDE, 20 * 2 * SIDE);
    hidden.stream().forEach(i -> covered[i] = 0.5f);

    Recognition<float[]> result = MODEL.recognizeHidden(grey(covered), hidden);

    assertThat(result.bestGuess()).isEqualTo("ring");
    assertThat(distance(values(MODEL.restored(grey(covered), result)), clean))
        .isLessThan(0.3 * distance(covered, clean));
  }

  @Test
  void oneExampleEachIsEnoughAtAnySizeAndOnAnyGround() {
    ImageRecognizer few = Recognizers.images().train(Drawings.examples(1, random));

    for (String shape : SHAPES) {
      float[] ink = ink(shape, 40, random);
      float[] page = new float[90 * 60];
      Arrays.fill(page, 0.8f);
      IntStream.range(0, ink.length)
          .forEach(i -> page[(i / 40 + 15) * 90 + i % 40 + 42] -= 0.5f * ink[i]);
      assertThat(few.recognize(Picture.of(90, 60, 1, page)).bestGuess()).isEqualTo(shape);
    }
  }

  @Test
  void tellsColoursApartAndGainsColourByAnEdit() {
    ImageRecognizer few = Recognizers.images().train(Drawings.examples(2, random));

    ImageRecognizer edited =
        few.with(List.of(Example.of(ring(0), "red"), Example.of(ring(2), "blue")))
            .withoutLabel("bars");

    assertThat(edited.labels()).containsExactly("blue", "box", "cross", "red", "ring");
    assertThat(edited.recognize(ring(0)).bestGuess()).isEqualTo("red");
    assertThat(edited.recognize(ring(2)).nearest(1).get(0).label()).isEqualTo("blue");
    assertThat(edited.recognize(grey(ink("ring", SIDE, random))).bestGuess()).isEqualTo("ring");
  }

  private Picture ring(int channel) {
    float[] ink = ink("ring", SIDE, random);
    float[] colours = new float[3 * ink.length];
    IntStream.range(0, ink.length).forEach(i -> colours[3 * i + channel] = ink[i]);
    return Picture.of(SIDE, SIDE, 3, colours);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void takesOneTinyPicture(int height) {
    Picture tiny = Picture.of(1, height, 1, Vectors.narrow(random.doubles(height).toArray()));

    assertThat(Recognizers.images().train(List.of(Example.of(tiny, "dot"))).recognize(tiny).label())
        .contains("dot");
    assertThat(MODEL.recognize(tiny).probability()).isBetween(0.0, 1.0);
  }

  @Test
  void savesTheSameBytesOnAnyThreadsAndRestoresAlikeOnceLoaded(@TempDir Path folder)
      throws IOException {
    List<Example<Picture>> examples = EXAMPLES.subList(0, 24);
    ImageRecognizer model = Recognizers.images().train(examples, Job.defaults().withThreads(4));
    model.save(folder.resolve("four"));
    Recognizers.images().train(examples, Job.defaults().withThreads(1)).save(folder.resolve("one"));
    float[] damaged = ink("box", SIDE, random);
    IntStream.range(0, damaged.length)
        .filter(ImageRecognizerTest::inSquare)
        .forEach(i -> damaged[i] = 1);

    Recognition<float[]> loaded =
        Recognizers.load(folder.resolve("one"), ImageRecognizer.class).recognize(grey(damaged));

    assertThat(folder.resolve("four")).hasSameBinaryContentAs(folder.resolve("one"));
    assertThat(loaded.replacedShare()).isPositive();
    assertThat(loaded.recall().restored())
        .isEqualTo(model.recognize(grey(damaged)).recall().restored());
  }
}
