package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActivityKindTest {
  @TempDir static Path folder;
  private static Path model;
  private static Run training;

  /** Writes ten seconds of rest and ten of waves in turn, at a rate in rows a second. */
  private static Path log(String name, int rate, int seconds) throws IOException {
    Random random = new Random(name.hashCode());
    List<String> lines = new ArrayList<>(List.of("millis,x,label"));
    for (int row = 0; row < rate * seconds; row++) {
      double time = (double) row / rate;
      boolean waving = time % 20 >= 10;
      double value = (waving ? Math.sin(9 * time) : 0) + 0.05 * random.nextGaussian();
      lines.add(Math.round(5000 + 1000 * time) + "," + value + "," + (waving ? "<wave>" : "rest"));
    }
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), lines);
  }

  @BeforeAll
  static void train() throws IOException {
    log("data/a.csv", 25, 60);
    Path slip = log("data/b.csv", 25, 60);
    Files.writeString(slip, Files.readString(slip).replaceFirst("rest\n", "Rest\n"));
    model = folder.resolve("model");
    training = Run.done("train", "activities", folder.resolve("data"), "-o", model);
  }

  @Test
  void trainingSaysWhatItRead() {
    assertThat(training.messages())
        .contains(
            "label: 'label'; clock: 'millis' (in milliseconds); channels: 'x'; 25 rows a second",
            "'Rest' is too brief to learn");
  }

  @Test
  void segmentsAreInSecondsAndABadLogCostsNoOther() throws IOException {
    Path bad =
        Files.writeString(folder.resolve("bad.csv"), "millis,x\n0,1\n40,oops\n80,1\n120,2\n");
    Path fast = log("fast.csv", 50, 30);
    var results = Run.of("recognize", model, bad, fast, "--json").objects();
    assertThat(results.get(0).get("error")).asString().contains("bad.csv:3");
    assertThat((List<?>) results.get(1).get("segments")).hasSize(3);
    var events = Run.done("spot", model, fast, "--json").objects();
    assertThat(events).extracting(e -> e.get("label")).containsExactly("rest", "<wave>", "rest");
    assertThat(((Number) events.get(1).get("end")).doubleValue()).isCloseTo(20, within(0.5));
  }

  @Test
  void evaluationDrawsTheTraceWithBothTiers() throws IOException {
    Path page = folder.resolve("page.html");
    var result = Run.done("evaluate", model, log("test.csv", 25, 40), "--json", "--report", page);
    assertThat((Double) result.object().get("accuracy")).isGreaterThan(0.95);
    assertThat(Files.readString(page))
        .contains("Channels with segments", ">truth<", ">found<", "&#60;wave&#62;")
        .doesNotContain("<wave>");
  }

  @Test
  void crossValidationHoldsWholeLogsOut() throws IOException {
    var result = Run.done("evaluate", "activities", folder.resolve("data"), "--json").object();
    assertThat((Double) result.get("accuracy")).isGreaterThan(0.9);
  }
}
