package io.github.recognitron.cli;

import static io.github.recognitron.cli.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.recognitron.core.Mask;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {

  private static final String ESCAPED = "&#60;script&#62;&#39;&#34;&#38;{}";

  @TempDir static Path folder;
  private static Path table;
  private static Path vectors;
  private static Path phonemes;

  @BeforeAll
  static void train() throws IOException {
    table = Samples.clusters(folder.resolve("train.csv"), 10, List.of("plain", MARKUP));
    vectors = Samples.model("vectors", table);
    phonemes = Samples.phonemeModel(folder);
  }

  /** Runs a command with a report, which must change nothing that is printed. */
  private static String page(Object... args) throws IOException {
    Path file = folder.resolve("page.html");
    Files.deleteIfExists(file);
    Run run = Run.of(Stream.concat(Stream.of(args), Stream.of("--report", file)).toArray());
    assertThat(run.out()).isEqualTo(Run.of(args).out());
    String page = Files.readString(file);
    assertThat(page)
        .doesNotContain("<script", "NaN", "Infinity")
        .doesNotContainPattern("(src|href)='(?!data:|#)");
    return page;
  }

  private static String text(String page) {
    return page.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " ");
  }

  @Test
  void anEvaluationCountsEachLabelAndListsItsMistakes() throws IOException {
    Path test =
        Samples.write(
            folder.resolve("test.csv"),
            "x,y,kind\n0.5,0.5,plain\n0.4,0.5,plain\n0.6,0.5,plain\n10.5,0.5,plain\n");
    String page = page("evaluate", vectors, test);
    assertThat(page)
        .contains("plain taken for plain: 3 (75.0%)", "plain taken for " + ESCAPED + ": 1 (25.0%)");
    assertThat(text(page))
        .containsSubsequence(
            "accuracy 75.0%",
            "Calibration",
            "Worst mistakes",
            "test.csv",
            "plain " + ESCAPED,
            "plain 4 3 0.750 1.000 0.857");
  }

  @Test
  void aLargeRunIsCutShortAndSaysSo() throws IOException {
    Path many =
        Samples.clusters(
            folder.resolve("many.csv"),
            3,
            IntStream.range(0, 400).mapToObj(k -> "kind " + k).toList());
    assertThat(page("evaluate", vectors, many))
        .contains(
            "60 most confused of 402 labels",
            "first 25 of 1,200 mistakes",
            "first 300 of 402 labels")
        .hasSizeLessThan(500_000);
    assertThat(page("recognize", vectors, many))
        .contains("first 500 of 1,200 inputs", "first 20 results")
        .hasSizeLessThan(500_000);
  }

  @Test
  void aRecognitionShowsItsStagesAndABadRowInItsPlace() throws IOException {
    Path rows = Samples.write(folder.resolve("rows.csv"), "x,y\n10.5,0.5\n<script>,1\n900,900\n");
    assertThat(text(page("recognize", vectors, rows)))
        .containsSubsequence(
            "recognized",
            "&#60;script&#62;",
            "unknown",
            "Stages of recall",
            "The recalled prototype of " + ESCAPED,
            "Nothing is recalled");
  }

  @Test
  void stringsAndTextsAreShownAsText() throws IOException {
    Path strings =
        Samples.write(
            folder.resolve("strings.tsv"), "label\tstring\nmarkup\t<script>\nplain\tabc\n");
    assertThat(page("recognize", Samples.model("symbols", strings), strings))
        .contains("&#60;script&#62;", "Nearest examples");
    Path text = Samples.write(folder.resolve("texts/markup/a.txt"), MARKUP);
    assertThat(page("recognize", Samples.model("texts", folder.resolve("texts")), text))
        .contains(ESCAPED);
  }

  @Test
  void phonemesAreCountedByFrameAndTheirMistakesDrawn() throws IOException {
    Samples.utterance(folder.resolve("mislabelled"), "take", "aiu", List.of("a", "i", "a"));
    assertThat(page("evaluate", phonemes, folder.resolve("mislabelled")))
        .containsSubsequence(
            "a taken for " + ESCAPED + ": 1",
            "Worst mistakes",
            "<b><bdi>" + ESCAPED,
            "data:image/png");
  }

  @Test
  void recordingsOfAnyLengthAreDrawn() throws IOException {
    assertThat(
            page(
                "recognize",
                phonemes,
                Samples.sound(folder.resolve("empty.wav"), "", 1),
                Samples.sound(folder.resolve("long.wav"), "aiu_".repeat(60), 1)))
        .contains("empty.wav", "first 28 of 30 seconds");
  }

  @Test
  void pixelsAreCountedWhereTheyHaveALabel() throws IOException {
    Path image = Samples.halves(folder.resolve("pixels/images/a.png"), 0xe02020, 0x2020e0);
    Path mask = Samples.halves(folder.resolve("pixels/masks/a.png"), 0x00ff00, 0x123456);
    Path model = Samples.model("pixels", folder.resolve("pixels"));
    assertThat(text(page("recognize", model, image))).contains("borders", "#123456 16 0.500");
    Samples.halves(mask, 0x123456, Mask.UNLABELLED);
    assertThat(page("evaluate", model, folder.resolve("pixels")))
        .contains("#123456 taken for #00ff00: 16 (100.0%)", "100.0% wrong", "on 16 random pixels");
  }

  @Test
  void seriesAreAlignedWithTheNearestExample() throws IOException {
    Path series =
        Samples.write(folder.resolve("series.tsv"), "up\t1\t2\t3\t4\t5\ndown\t5\t4\t3\t2\t1\n");
    Path rows =
        Samples.write(folder.resolve("queries.tsv"), "?\t5\t5\t4\t3\t2\t1\n?\t3\n?\t2\t2\t2\n");
    Path model = Samples.model("series", series);
    Path feed =
        Samples.write(
            folder.resolve("feed.csv"), "3\n".repeat(20) + "1\n2\n3\n4\n5\n" + "3\n".repeat(20));
    assertThat(text(page("spot", model, feed))).contains("length 45 frames");
    assertThat(page("recognize", model, rows))
        .containsSubsequence(
            "Alignment with series.tsv:2",
            "frame of the example",
            "The recalled prototype of <bdi>down");
  }

  @Test
  void wordsAreAlignedAndSpotted() throws IOException {
    Path model = Samples.wordModel(folder, "R&D");
    assertThat(
            page(
                "recognize",
                model,
                Samples.sound(folder.resolve("word.wav"), "__uia__", 5),
                Samples.sound(folder.resolve("nothing.wav"), "______", 1)))
        .containsSubsequence(
            "Alignment with", "R&#38;D", "where it was cut", "<audio", "Nothing is recalled");
    Path stream = Samples.sound(folder.resolve("stream.wav"), "________aiu________uia________", 5);
    var events = Run.done("spot", model, stream, "--json").objects();
    assertThat(events.get(0).keySet())
        .containsExactly("input", "start", "end", "label", "score", "start_seconds", "end_seconds");
    String first =
        Output.cell(events.get(0).get("end")) + " first " + Output.cell(events.get(0).get("score"));
    assertThat(text(page("spot", model, stream)))
        .containsSubsequence(
            "Scores and events",
            "events " + events.size(),
            "threshold",
            first,
            "The sound of each event");
    assertThat(page("spot", model, folder.resolve("nothing.wav"))).contains("Nothing was spotted");
  }

  @Test
  void onlyOurOwnPageIsReplacedAndThatIsCheckedFirst() throws IOException {
    Path notes = Samples.write(folder.resolve("notes.html"), "<!doctype html>my notes");
    for (Path target : List.of(notes, vectors, table, folder, folder.resolve("absent/page.html"))) {
      Run run = Run.of("evaluate", vectors, table, "--report", target);
      assertThat(List.of(run.status(), run.out())).isEqualTo(List.of(1, ""));
      assertThat(run.messages()).contains(target.toString());
    }
    assertThat(notes).hasContent("<!doctype html>my notes");
    Path old = folder.resolve("old.html");
    Run.done("recognize", vectors, table, "--report", old);
    assertThat(Run.of("recognize", vectors, old, "--report", old).messages())
        .contains("already uses");
    Run.done("evaluate", vectors, table, "--report", old);
    assertThat(Files.readString(old)).contains("Confusion matrix");
  }

  @Test
  void aBrowserDrawsTheSpectrogramAndKeepsLabelsAsText() throws Exception {
    Optional<Path> chromium =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(directory -> Path.of(directory, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(
        chromium.isPresent() || "true".equals(System.getenv("CI")), "chromium is not on the PATH");
    Path page = folder.resolve("browser.html");
    Run.done(
        "recognize",
        phonemes,
        Samples.sound(folder.resolve("clip.wav"), "aiuaiuaiu", 1),
        "--report",
        page);

    Path screenshot = folder.resolve("screenshot.png");
    Path document = folder.resolve("document.txt");
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--window-size=1100,700",
                "--dump-dom",
                "--screenshot=" + screenshot,
                page.toUri().toString()));
    // Chromium refuses to start as root with its sandbox.
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(document.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertThat(browser.waitFor(3, TimeUnit.MINUTES)).isTrue();
    } finally {
      browser.destroyForcibly();
    }

    assertThat(Files.readString(document))
        .doesNotContain("<script")
        .contains("&lt;script&gt;'\"&amp;{}");
    BufferedImage shown = ImageIO.read(screenshot.toFile());
    int[] pixels =
        shown.getRGB(0, 0, shown.getWidth(), shown.getHeight(), null, 0, shown.getWidth());
    // Only the loud bands of a spectrogram are navy.
    assertThat(
            Arrays.stream(pixels)
                .filter(rgb -> ((rgb >> 8) & 0xff) < 60 && (rgb & 0xff) > ((rgb >> 16) & 0xff) + 40)
                .count())
        .isGreaterThan(500);
  }
}
