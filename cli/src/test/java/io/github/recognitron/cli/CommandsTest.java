package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.sdk.RecognizerKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What scripts rely on in {@code train}, {@code recognize} and {@code evaluate}. */
class CommandsTest {
  private static final List<String> LABELS = List.of("Iris", "ışık");

  @TempDir static Path folder;
  private static Path table;
  private static Path model;

  @BeforeAll
  static void train() throws IOException {
    table = Samples.clusters(folder.resolve("train.csv"), 20, LABELS);
    model = Samples.model("vectors", table);
  }

  private static Path rows(String name, String rows) throws IOException {
    return Samples.write(folder.resolve(name), rows);
  }

  @Test
  void trainPrintsOneObjectAndTheSameModelOnAnyThreads() throws IOException {
    Path again = folder.resolve("again.model");
    var saved = Run.done("train", "vectors", table, "-o", again, "--threads", 1, "--json").object();
    assertThat(saved.keySet()).containsExactly("model", "kind", "labels", "notes");
    assertThat(saved).containsEntry("kind", "vectors").containsEntry("labels", LABELS);
    assertThat(again).hasSameBinaryContentAs(model);
  }

  @Test
  void trainReplacesOnlyAModel() throws IOException {
    String before = Files.readString(table);
    assertThat(Run.of("train", "vectors", table, "-o", table).status()).isEqualTo(1);
    assertThat(table).usingCharset(UTF_8).hasContent(before);
  }

  @Test
  void recognizeGivesAnObjectARowInOrder() throws IOException {
    Path rows = rows("new.csv", "x,y\n10.5,0.5\n0.5,0.5\n900,900\n");
    var results = Run.done("recognize", model, rows, "--json").objects();
    assertThat(results.get(0).keySet())
        .containsExactly(
            "input",
            "outcome",
            "label",
            "probability",
            "typicality",
            "replaced",
            "candidates",
            "calibrated");
    assertThat(results)
        .extracting("outcome")
        .containsExactly("recognized", "recognized", "unknown");
    assertThat(results).extracting("label").startsWith("ışık", "Iris").isSubsetOf(LABELS);
    assertThat(results).extracting("input").doesNotHaveDuplicates();
    assertThat(results.get(0)).containsEntry("candidates", List.of("ışık"));
    assertThat((Double) results.get(0).get("probability")).isBetween(0.9, 1.0);
  }

  @Test
  void aTableWithoutAHeaderHasLabelsUnlessToldOtherwise() throws IOException {
    assertThat(
            Run.done("recognize", model, rows("labelled.csv", "0.5,0.5,ışık\n"), "--json").object())
        .containsEntry("label", "Iris");
    Path bare = rows("bare.csv", "0.5,0.5\n");
    assertThat(Run.done("recognize", model, bare, "--no-labels", "--json").object())
        .containsEntry("label", "Iris");
    assertThat(Run.of("recognize", model, bare).status()).isEqualTo(1);
  }

  @Test
  void aBadRowOrFileIsReportedInItsPlace() throws IOException {
    Path rows = rows("faulty.csv", "x,y\n0.5,0.5\n1,oops\n10.5,0.5\n");
    Run run = Run.of("recognize", model, folder.resolve("missing.csv"), rows, "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.objects())
        .extracting(result -> result.get("label"))
        .containsExactly(null, "Iris", null, "ışık");
    assertThat(run.objects().get(0).keySet()).containsExactly("input", "error");
    assertThat(run.objects().get(2).get("error")).asString().contains("oops");
    assertThat(run.messages()).contains("missing.csv", "oops");
  }

  @Test
  void explainAndCoverageChangeWhatIsSaid() throws IOException {
    Path row = rows("one.csv", "x,y\n0.5,0.5\n");
    assertThat(Run.done("recognize", model, row, "--explain").out())
        .contains("recognised as 'Iris'", "stage 1 kept");
    assertThat(Run.done("recognize", model, row, "--coverage", "0.999", "--json").object())
        .containsEntry("candidates", LABELS)
        .containsEntry("calibrated", false);
  }

  @Test
  void evaluateGivesOneObject() throws IOException {
    Path test =
        rows("test.csv", "x,y,kind\n0.5,0.5,Iris\n0.4,0.4,Iris\n10.5,0.5,ışık\n10.5,0.5,new\n");
    var figures = Run.done("evaluate", model, test, "--json").object();
    assertThat(figures.keySet())
        .containsExactly(
            "examples",
            "accuracy",
            "balanced_accuracy",
            "unknown",
            "probability",
            "coverage",
            "candidates",
            "auc",
            "labels",
            "mistakes",
            "confusion");
    assertThat(figures)
        .containsEntry("accuracy", 0.75)
        .containsEntry(
            "confusion",
            Map.of("Iris", Map.of("Iris", 2), "ışık", Map.of("ışık", 1), "new", Map.of("ışık", 1)));
  }

  @Test
  void badUsageHasStatusTwoAndPrintsNoResult() {
    for (List<?> args :
        List.<List<?>>of(
            List.of(),
            List.of("recognise"),
            List.of("train", "vectors", table),
            List.of("train", "tables", table, "-o", model),
            List.of("train", "vectors", table, "-o", model, "--threads", 0),
            List.of("train", "vectors", table, "-o", model, "--words"),
            List.of("recognize", model),
            List.of("recognize", model, table, "--coverage", 95),
            List.of("recognize", model, table, "--masks", folder),
            List.of("evaluate", model, table, "--tier", "phones"),
            List.of("recognize", model, table, "--coverage"),
            List.of("recognize", model, table, "--coverage", "most"),
            List.of("recognize", model, table, "--coverage", 0.9, "--coverage", 0.8),
            List.of("recognize", model, table, "--cover", 0.9),
            List.of("tree", table, "--method", "best"),
            List.of("demo", "extra"))) {
      Run run = Run.of(args.toArray());
      assertThat(List.of(run.status(), run.out())).as("%s", args).isEqualTo(List.of(2, ""));
    }
  }

  @Test
  void everyReadyMadeKindHasItsCommands() {
    assertThat(Kinds.all()).extracting(Kind::name).containsAll(RecognizerKind.names());
  }

  @Test
  void helpListsEveryCommandAndItsOptions() {
    String overview = Run.done("--help").out();
    for (String command :
        "demo train recognize evaluate edit spot parse tree prosody".split(" ", -1)) {
      assertThat(overview).contains("  " + command + " ");
      assertThat(Run.done(command, "-h").out())
          .startsWith("Usage: recognitron " + command)
          .contains("--json");
    }
    assertThat(Run.done("train", "--help").lines())
        .allMatch(line -> line.length() <= 80)
        .anyMatch(line -> line.startsWith("  -o, --output=MODEL "));
  }

  @Test
  void resultsThatCannotBeWrittenAreAFailure() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    var err = new ByteArrayOutputStream();
    String[] args = {"recognize", model.toString(), table.toString(), "--json"};
    assertThat(Main.run(InputStream.nullInputStream(), closed, err, args)).isOne();
    assertThat(err.toString(UTF_8)).contains("not written");
  }

  @Test
  void modelsAndPagesDoNotSayWhereTheFilesWere() throws IOException {
    Path page = folder.resolve("shared.html");
    Run.done("evaluate", model, rows("wrong.csv", "x,y,kind\n0.5,0.5,ışık\n"), "--report", page);
    assertThat(page).content(UTF_8).contains("wrong.csv:2").doesNotContain(folder.toString());
    Path series = rows("series.tsv", "a" + "\t1\t2".repeat(6) + "\nb" + "\t1\t5\t3".repeat(4));
    assertThat(Run.done("edit", Samples.model("series", series)).out())
        .contains("series.tsv:1")
        .doesNotContain(folder.toString());
  }

  @Test
  void badInputHasStatusOneAndALineThatNamesTheFile() throws IOException {
    byte[] bytes = Files.readAllBytes(model);
    Path cut = Files.write(folder.resolve("cut.model"), Arrays.copyOf(bytes, bytes.length / 2));
    Path out = folder.resolve("never.model");
    Path empty = rows("empty", "");
    for (Path bad :
        List.of(
            folder.resolve("absent"),
            empty,
            cut,
            Files.createDirectories(folder.resolve("hollow")))) {
      List<List<?>> runs = new ArrayList<>();
      List.of(Kinds.names().split(", ", -1))
          .forEach(kind -> runs.add(List.of("train", kind, bad, "-o", out)));
      runs.add(List.of("recognize", bad, table));
      runs.add(List.of("recognize", model, bad));
      runs.add(List.of("evaluate", bad, table));
      runs.add(List.of("evaluate", model, bad));
      runs.add(List.of("edit", bad));
      for (List<?> args : runs) {
        Run run = Run.of(args.toArray());
        assertThat(List.of(run.status(), run.out())).as("%s", args).isEqualTo(List.of(1, ""));
        assertThat(run.messages()).as("%s", args).hasLineCount(1).contains(bad.toString());
      }
    }
    assertThat(out).doesNotExist();
  }

  @Test
  void nothingDependsOnTheDefaultLocale() throws IOException {
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.ROOT);
      List<String> expected = everyOutput();
      for (String language : List.of("tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(language));
        assertThat(everyOutput()).as(language).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(before);
    }
  }

  private static List<String> everyOutput() throws IOException {
    Path page = folder.resolve("page.html");
    return List.of(
        Run.done("train", "VECTORS", table, "-o", folder.resolve("local.model")).out(),
        Run.done("recognize", model, table, "--json", "--explain").out(),
        Run.done("recognize", model, table, "--report", page).out(),
        Files.readString(page),
        Run.done("evaluate", model, table, "--report", page).out(),
        Files.readString(page));
  }
}
