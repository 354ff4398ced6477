package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeriesKindTest {
  @TempDir static Path folder;
  private static Path model;

  /** Writes a trace that rises in its first column, and is a wave in its second. */
  private static Path csv(String name, String header, int length) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(
        file,
        Stream.concat(
                Stream.of(header),
                IntStream.range(0, length)
                    .mapToObj(t -> 2.0 * t / length + "," + Math.sin(9.0 * t / length)))
            .toList());
  }

  @BeforeAll
  static void train() throws IOException {
    csv("data/east/a.csv", "x,y", 30);
    csv("data/north/b.csv", "y,x", 36);
    model = folder.resolve("model");
    Run.done("train", "series", folder.resolve("data"), "-o", model);
  }

  @Test
  void columnsAreMatchedByNameAndABadFileIsReportedInItsPlace() throws IOException {
    Path east = csv("east.csv", "x,y", 33);
    Path north = csv("north.csv", "y,x", 33);
    Path narrow = Files.writeString(folder.resolve("narrow.csv"), "x\n1\n2\n");

    var results = Run.of("recognize", model, east, narrow, north, "--json").objects();

    assertThat(results.get(0)).containsEntry("label", "east");
    assertThat(results.get(1).get("error")).asString().contains("lacks the channels 'y'");
    assertThat(results.get(2)).containsEntry("label", "north");
  }

  @Test
  void evaluationAndEditsMatchColumnsToo() throws IOException {
    csv("more/north/c.csv", "y,x", 40);
    Path more = folder.resolve("more");
    Path edited = folder.resolve("edited");

    Run.done("edit", model, "--replace", more, "-o", edited);

    assertThat(Run.done("evaluate", model, more, "--json").object()).containsEntry("accuracy", 1.0);
    assertThat(Run.done("recognize", edited, csv("query.csv", "y,x", 38), "--explain").out())
        .contains("recognised as 'north'", "near north/c.csv");
  }

  /** Writes rest with a bump of one second up or down wherever the plan has a letter. */
  private static Path log(String name, String plan, int rate) throws IOException {
    Random random = new Random(name.hashCode());
    List<String> lines = new ArrayList<>(List.of("millis,x,label"));
    for (int row = 0; row < rate * plan.length(); row++) {
      String label = plan.substring(row / rate, row / rate + 1).strip();
      double bump = label.isEmpty() ? 0 : Math.sin(Math.PI * (row % rate) / rate);
      double value = (label.equals("d") ? -bump : bump) + 0.02 * random.nextGaussian();
      lines.add((70_000 + 1000 * row / rate) + "," + value + "," + label);
    }
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), lines);
  }

  @Test
  void aModelOfAnotherMeasureTakesASlowerLog() throws IOException {
    for (String take : List.of("u/1", "u/2", "d/1", "d/2")) {
      log("warped/" + take + ".csv", take.substring(0, 1), 50);
    }
    Path warped = folder.resolve("warped.model");
    Run.done("train", "series", folder.resolve("warped"), "--measure", "warping", "-o", warped);

    assertThat(Run.done("recognize", warped, log("slower.csv", "d", 15), "--json").object())
        .containsEntry("label", "d");
  }

  @Test
  void aClockIsNoChannelAndSpottingUsesItAtAnotherRate() throws IOException {
    for (String take : List.of("u/1", "u/2", "u/3", "d/1", "d/2", "d/3")) {
      log("bumps/" + take + ".csv", take.substring(0, 1), 50);
    }
    Path bumps = folder.resolve("bumps.model");
    Path quiet = log("quiet.csv", "     ", 50);
    assertThat(
            Run.done("train", "series", folder.resolve("bumps"), "--background", quiet, "-o", bumps)
                .messages())
        .contains("clock: 'millis' (in milliseconds); channels: 'x'; 50 rows a second");
    assertThat(
            Run.done(
                    "recognize",
                    bumps,
                    log("slow.csv", "d", 15),
                    log("usual.csv", "u", 50),
                    "--json")
                .objects())
        .extracting(result -> result.get("outcome") + " " + result.get("label"))
        .containsExactly("recognized d", "recognized u");
    Path feed = log("feed.csv", "  u   d  ", 20);
    var events = Run.done("spot", bumps, feed, "--json").objects();
    assertThat(events).extracting(event -> event.get("label")).containsExactly("u", "d");
    assertThat((Double) events.get(1).get("start")).isCloseTo(120, within(4.0));
    assertThat((Double) events.get(1).get("start_seconds")).isCloseTo(6, within(0.2));
    Path page = folder.resolve("spotted.html");
    assertThat(Run.done("evaluate", bumps, feed, "--report", page).out())
        .contains("2 occurrences")
        .containsPattern("0.500 +2 +0.000 +0 ");
    assertThat(Files.readString(page)).contains("Channels with segments", ">truth<");
  }

  @Test
  void readsATableOfRaggedSeriesWithGaps() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("table.tsv"), "up\t1\t2\tNaN\t4\t5\ndown\t5\t4\t3\t2\t1\t0\tNaN\n");
    Path trained = folder.resolve("table.model");

    Run.done("train", "series", table, "-o", trained);

    assertThat(Run.done("recognize", trained, table, "--json").objects())
        .extracting(result -> result.get("label"))
        .containsExactly("up", "down");
  }
}
