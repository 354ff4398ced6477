package io.github.recognitron.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class SimilaritiesTest {
  private static final double NONE = Double.NEGATIVE_INFINITY;
  private static final double EXACT = Double.POSITIVE_INFINITY;
  private static final Categories<String> THREE =
      Categories.of(List.of("a", "b", "c"), List.of("A", "B", "C"), new double[] {1, 1, 2});

  private static Similarities of(double... logs) {
    return Similarities.of(Scores.of(logs), THREE.all(), THREE);
  }

  @Test
  void normalisesLogarithmsFarOutsideTheRangeOfDoubles() {
    assertThat(of(-5000, -5000 + Math.log(3), NONE).toArray())
        .containsExactly(new double[] {0.25, 0.75, 0}, within(1e-9));
  }

  @Test
  void exactMatchesShareTheWholeWeight() {
    assertThat(of(EXACT, 900, EXACT).toArray()).containsExactly(0.5, 0, 0.5);
    assertThat(of(EXACT, 900, EXACT).leaders()).isEqualTo(CategorySet.of(0, 2));
  }

  @Test
  void noAffinityGivesThePriorsAndSaysSo() {
    assertThat(of(NONE, NONE, NONE).toArray()).containsExactly(0.25, 0.25, 0.5);
    assertThat(of(NONE, NONE, NONE).hasEvidence()).isFalse();
  }

  @Test
  void namesTheCategoryOfANanAndIgnoresUnscoredOnes() {
    assertThatThrownBy(() -> of(0, Double.NaN, 0)).hasMessage("the affinity for 'b' is NaN");
    assertThat(Similarities.of(Scores.of(0, Double.NaN, 0), CategorySet.of(0, 2), THREE).toArray())
        .containsExactly(0.5, 0, 0.5);
  }
}
