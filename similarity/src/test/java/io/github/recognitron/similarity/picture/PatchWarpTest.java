package io.github.recognitron.similarity.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.recognitron.core.Vectors;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatchWarpTest {
  private static final int SIDE = 8;
  private static final int MAPS = 2;
  private static final PatchWarp WARP = new PatchWarp(SIDE, MAPS);

  private static float[] random(long seed) {
    return Vectors.narrow(new Random(seed).doubles(MAPS * SIDE * SIDE + 1).toArray());
  }

  private static double cell(float[] maps, int map, int x, int y) {
    return Math.min(x, y) < 0 || Math.max(x, y) >= SIDE ? 0 : maps[(map * SIDE + y) * SIDE + x];
  }

  private static double patch(
      float[] own, float[] other, int patchX, int patchY, int across, int down) {
    double cost = 0;
    double total = 0;
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        double weight =
            Math.exp(-(Math.pow(x - patchX - 0.5, 2) + Math.pow(y - patchY - 0.5, 2)) / 4.5);
        total += weight;
        for (int map = 0; map < MAPS; map++) {
          cost +=
              weight * Math.pow(cell(own, map, x, y) - cell(other, map, x + across, y + down), 2);
        }
      }
    }
    return SIDE * SIDE * cost / total;
  }

  private static double meanSquare(float[] own, float[] other) {
    return IntStream.range(0, 16)
        .mapToDouble(
            p ->
                IntStream.range(0, 25)
                    .mapToDouble(
                        shift ->
                            patch(own, other, p % 4 * 2, p / 4 * 2, shift % 5 - 2, shift / 5 - 2))
                    .min()
                    .orElseThrow())
        .map(cost -> cost * cost)
        .average()
        .orElseThrow();
  }

  @Test
  void agreesWithTryingEveryShiftOfEveryPatch() {
    List<float[]> others = IntStream.range(0, 19).mapToObj(PatchWarpTest::random).toList();
    float[] query = others.get(0);
    int last = query.length - 1;

    float[] distances = WARP.toEach(others).features(query);

    assertThat(distances[0]).isZero();
    for (int j = 1; j < distances.length; j++) {
      float[] other = others.get(j);
      double expected =
          Math.sqrt((meanSquare(query, other) + meanSquare(other, query)) / 2)
              + Math.pow(query[last] - other[last], 2);
      assertThat((double) distances[j]).isCloseTo(expected, within(1e-3 * expected));
      assertThat(WARP.between(other, query)).isCloseTo(expected, within(1e-3 * expected));
    }
  }

  @Test
  void posesMustPairUp() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new PatchResemblance(WARP, List.of(1, 1), 1))
        .withMessageContaining("do not pair up");
  }
}
