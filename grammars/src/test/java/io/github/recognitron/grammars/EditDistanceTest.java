package io.github.recognitron.grammars;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EditDistanceTest {
  @Property(seed = "1")
  void agreesWithTheFullTable(@ForAll long seed) {
    Random random = new Random(seed);
    int[] lengths = {0, 1, 9, 63, 64, 65, 128, 140};
    String first = BruteForce.randomString("abc", lengths[random.nextInt(8)], random);
    List<String> others =
        random
            .ints(3, 0, 8)
            .mapToObj(k -> BruteForce.randomString("abd", lengths[k], random))
            .toList();
    int[] expected =
        others.stream()
            .mapToInt(o -> (int) BruteForce.distance(first, o, EditCosts.unit()))
            .toArray();

    assertThat(
            EditDistance.toEach(
                first.chars().toArray(), others.stream().map(o -> o.chars().toArray()).toList()))
        .isEqualTo(expected);
    assertThat(
            new EditDistance()
                .between(Symbols.characters(others.get(0)), Symbols.characters(first)))
        .isEqualTo(expected[0]);
  }
}
