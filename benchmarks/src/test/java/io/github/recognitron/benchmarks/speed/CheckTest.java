package io.github.recognitron.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class CheckTest {
  private final Check check = Check.within(1e-4);

  @Test
  void acceptsRounding() {
    assertThat(check.describe(List.of(List.of(3.0, 4.00001), List.of(3.0, 4.0))))
        .isEqualTo("agree to 2e-06");
  }

  @Test
  void refusesAnyAnswerThatIsWrongShortOrNotANumber() {
    List<Double> right = List.of(3.0, 4.0);
    for (List<Double> wrong : List.of(List.of(3.0, 4.1), List.of(3.0), List.of(3.0, Double.NaN))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> check.describe(List.of(right, wrong, right)));
    }
  }
}
