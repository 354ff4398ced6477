package io.github.recognitron.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.FramePair;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TimeWarpTest {
  private static final TimeWarp WARP = TimeWarp.of(FrameDistance.EUCLIDEAN);

  private static Sequence random(Random random, int length, int channels) {
    return Sequence.interleaved(
        Vectors.narrow(random.doubles((long) length * channels, -3, 3).toArray()), channels);
  }

  /** The recurrence C.31-C.32, tried along every path. */
  private static double bruteForce(Sequence a, Sequence b, int i, int j) {
    if (i < 0 || j < 0) {
      return Double.POSITIVE_INFINITY;
    }
    double cost = FrameDistance.EUCLIDEAN.between(a.frame(i), b.frame(j));
    return i + j == 0
        ? cost
        : cost
            + Math.min(
                cost + bruteForce(a, b, i - 1, j - 1),
                Math.min(bruteForce(a, b, i - 1, j), bruteForce(a, b, i, j - 1)));
  }

  @Property(seed = "1")
  void isTheCheapestOfAllPathsAndReturnsThatPath(@ForAll long seed) {
    Random random = new Random(seed);
    Sequence a = random(random, 1 + random.nextInt(6), 2);
    Sequence b = random(random, 1 + random.nextInt(6), 2);
    double expected = bruteForce(a, b, a.length() - 1, b.length() - 1);

    double along = 0;
    FramePair before = new FramePair(0, -1);
    for (FramePair pair : WARP.path(a, b)) {
      int advance = pair.first() - before.first() + pair.second() - before.second();
      along +=
          advance * FrameDistance.EUCLIDEAN.between(a.frame(pair.first()), b.frame(pair.second()));
      before = pair;
    }

    assertThat(WARP.between(a, b) * (a.length() + b.length())).isCloseTo(expected, within(1e-9));
    assertThat(along).isCloseTo(expected, within(1e-9));
  }

  @Property(seed = "1")
  void anyBandIsFiniteSymmetricAndNeverBelowNone(
      @ForAll long seed, @ForAll @IntRange(max = 4) int band) {
    Random random = new Random(seed);
    Sequence a = random(random, 1 + random.nextInt(30), 1);
    Sequence b = random(random, 1 + random.nextInt(30), 1);

    assertThat(WARP.withBand(band).between(a, b))
        .isFinite()
        .isCloseTo(WARP.withBand(band).between(b, a), within(1e-9))
        .isGreaterThanOrEqualTo(WARP.between(a, b));
  }

  @Property(seed = "1", tries = 60)
  void oneAgainstManyGivesTheSingleDistances(
      @ForAll long seed,
      @ForAll FrameDistance frames,
      @ForAll boolean banded,
      @ForAll boolean plain) {
    Random random = new Random(seed);
    int channels = 1 + random.nextInt(2) * random.nextInt(6);
    TimeWarp form = plain ? TimeWarp.of(frames).withPlainSum() : TimeWarp.of(frames);
    TimeWarp warp = banded ? form.withBand(random.nextInt(5)) : form;
    List<Sequence> templates =
        IntStream.rangeClosed(0, 40).mapToObj(t -> random(random, t * 7 % 41, channels)).toList();
    Sequence query = templates.get(random.nextInt(41));

    float[] found = warp.toEach(templates).features(query);

    for (int t = 0; t <= 40; t++) {
      float expected = (float) warp.between(query, templates.get(t));
      assertThat(found[t])
          .isCloseTo(expected, within(Float.isFinite(expected) ? 1e-5f * expected : 0));
    }
  }

  @Property(seed = "1")
  void oneAgainstManySurvivesCostsThatOverflow(
      @ForAll FrameDistance frames, @ForAll boolean plain) {
    TimeWarp warp = plain ? TimeWarp.of(frames).withPlainSum() : TimeWarp.of(frames);
    Sequence spiked = Sequence.interleaved(new float[] {1, 2, 1e22f, 0, 3, 4}, 2);
    Sequence calm = Sequence.interleaved(new float[] {1, 2, 3, 4}, 2);

    assertThat(warp.toEach(List.of(spiked, calm)).features(spiked))
        .containsExactly(0, (float) warp.between(spiked, calm));
  }

  @Test
  void workedValues() {
    assertThat(WARP.between(Sequence.of(1, 2), Sequence.of(1, 1, 2))).isZero();
    assertThat(WARP.withPlainSum().withBand(0).between(Sequence.of(0, 5, 0), Sequence.of(5, 0, 0)))
        .isEqualTo(10);
    assertThat(WARP.withPlainSum().between(Sequence.of(0, 5, 0), Sequence.of(5, 0, 0)))
        .isEqualTo(5);
    assertThat(new LockStep(FrameDistance.SQUARED).between(Sequence.of(1, 5), Sequence.of(2, 2, 9)))
        .isEqualTo(10);
    assertThat(
            TimeWarp.of((a, b) -> a[0] == b[0] ? 0 : 1)
                .toEach(List.of(Sequence.of(7, 9)))
                .features(Sequence.of(7, 8)))
        .containsExactly(0.5f);
  }

  @Test
  void theBlendWarpsTheOthersOntoTheHeaviest() {
    Sequence blend =
        new SequenceSpace(1)
            .blend(
                List.of(Sequence.of(0, 0, 0, 12, 0), Sequence.of(0, 8, 0)),
                new double[] {0.25, 0.75});

    assertThat(blend).isEqualTo(Sequence.of(0, 9, 0));
  }

  @Test
  void otherChannelsAreRefused() {
    assertThatThrownBy(() -> WARP.between(Sequence.of(1), Sequence.ofFrames(new float[2])))
        .hasMessageContaining("channels");
  }
}
