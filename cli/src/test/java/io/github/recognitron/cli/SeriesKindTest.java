package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
