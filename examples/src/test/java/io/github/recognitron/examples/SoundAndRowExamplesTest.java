package io.github.recognitron.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SoundAndRowExamplesTest {
  @Test
  void activitiesAreFollowedAtAnotherRate() throws Exception {
    assertThat(Printed.by(FollowActivities::main))
        .endsWith("standing until 10 s", "walking until 20 s", "running until 30 s");
  }

  @Test
  void learnWords() throws Exception {
    List<String> lines = Printed.by(LearnWords::main);

    assertThat(lines.get(0)).isEqualTo("lights on");
    assertThat(
            lines.stream()
                .filter(line -> line.startsWith("Event"))
                .map(line -> line.replaceAll(".*label=|, score.*", "")))
        .containsExactly("lights off", "lights on");
    assertThat(lines.get(lines.size() - 2)).startsWith("unknown");
    assertThat(lines.get(lines.size() - 1)).startsWith("recognised as 'dim'");
  }

  @Test
  void segmentSpeech() throws Exception {
    assertThat(Printed.by(SegmentSpeech::main))
        .extracting(line -> line.replaceAll(" .*", ""))
        .containsExactly("pau", "i", "a", "o", "u", "pau");
  }

  @Test
  void spotGestures() throws Exception {
    assertThat(Printed.by(SpotGestures::main))
        .extracting(line -> line.replaceAll(" .*", ""))
        .containsExactly("shake", "wave", "shake");
  }

  @Test
  void labelCustomers() throws Exception {
    assertThat(Printed.by(LabelCustomers::main))
        .anyMatch(line -> line.startsWith("recognised as 'leaves'"))
        .anyMatch(line -> line.startsWith("because plan is basic"));
  }

  @Test
  void labelRows() throws Exception {
    List<String> lines = Printed.by(LabelRows::main);

    assertThat(lines.get(0)).startsWith("worn ").endsWith("[worn]");
    assertThat(lines.get(1)).isEqualTo("UNKNOWN");
  }
}
