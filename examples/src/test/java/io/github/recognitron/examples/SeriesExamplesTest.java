package io.github.recognitron.examples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SeriesExamplesTest {
  @Test
  void learnGestures() throws Exception {
    assertThat(String.join("\n", Printed.by(LearnGestures::main)))
        .matches("circle\nmost like circle \\d\nunknown\neight");
  }
}
