package io.github.recognitron.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorKindTest {
  private final Random random = new Random(1);
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path model() {
    return folder.resolve("model");
  }

  private Run train(String header, IntFunction<String> row) throws IOException {
    String rows = IntStream.range(0, 90).mapToObj(row).collect(joining("\n"));
    return Run.done("train", "vectors", file("train.csv", header + "\n" + rows), "-o", model());
  }

  /** The plan tells the label, and so does the height, which is twice the width. */
  private Run trainOnPlans() throws IOException {
    return train(
        "index,plan,width,height,alarm,label",
        i -> {
          int width = (i < 45 ? 10 : 40) + random.nextInt(20);
          return "%d,%s,%d,%d,0,%s"
              .formatted(i, i < 45 ? "tin" : "gold", width, 2 * width, i < 45 ? "small" : "=1+1");
        });
  }

  @Test
  void trainingGivesItsAccountAndAConstantColumnCanMakeARowUnknown() throws IOException {
    assertThat(trainOnPlans().messages())
        .contains("label: 'label'", "words: 'plan'", "left out: 'index' (it counts the rows)")
        .contains("the columns that matter most: ", "'alarm' 0%");

    Path rows = file("new.csv", "plan,width,height,alarm\ntin,20,40,0\ntin,20,40,1e9\n");
    assertThat(Run.done("recognize", model(), rows, "--json").objects())
        .extracting(result -> result.get("outcome"))
        .containsExactly("recognized", "unknown");
  }

  @Test
  void nearTwinsAndUntaughtLabelsAreNamed() throws IOException {
    Run twins =
        train("x,label", i -> random.nextGaussian() + (i == 0 ? ",Iris" : i < 50 ? ",iris" : ",1"));
    assertThat(twins.messages()).contains("'Iris' (1 example) and 'iris' (49 examples)");

    assertThat(
            Run.done("evaluate", model(), file("t.csv", "x,label\n0.5,1.0\n0.1,oak\n")).messages())
        .contains("never taught: '1.0' (1 example), much like '1'; 'oak' (1 example)");
  }

  @Test
  void resultsAreWrittenBackAsTextAndNeverPassForTheTruth() throws IOException {
    trainOnPlans();
    Path rows =
        file(
            "new.csv",
            "note;plan;width;height;alarm\n@home, late;gold;50;100;0\n-3;tin;x;40;0\n;tin;20;40;0\n");
    Path out = folder.resolve("out.csv");

    assertThat(Run.of("recognize", model(), rows, "--csv", out).status()).isNotZero();

    List<String> lines = Files.readAllLines(out);
    assertThat(lines.get(0)).startsWith("note,plan,width,height,alarm,recognitron_outcome,");
    assertThat(lines.get(1)).startsWith("\"'@home, late\",gold,50,100,0,recognized,'=1+1,");
    assertThat(lines.get(2)).isEqualTo("-3,tin,x,40,0,error,,,");
    assertThat(lines.get(3)).startsWith(",tin,20,40,0,recognized,small,");
    assertThat(Run.of("recognize", model(), rows, "--csv", rows).messages())
        .contains("already uses");
    assertThat(Run.done("train", "vectors", out, "-o", model(), "--ignore", "width").messages())
        .contains("'recognitron_candidates' (a model wrote it)");
  }

  @Test
  void anEmptyCellIsWrittenBackFilledInAndOthersAsTheyWere() throws IOException {
    trainOnPlans();
    Path rows = file("new.csv", "height,plan,width,alarm\n,gold,50.0,0\n40,?,20,0\n");

    Run.done("recognize", model(), rows, "--restored", folder.resolve("restored"));

    List<String> lines = Files.readAllLines(folder.resolve("restored/new.csv"));
    assertThat(lines.get(1)).endsWith(",gold,50.0,0");
    assertThat(Double.parseDouble(lines.get(1).split(",", -1)[0])).isCloseTo(100, within(3.0));
    assertThat(lines.get(2)).isEqualTo("40,tin,20,0");
  }
}
