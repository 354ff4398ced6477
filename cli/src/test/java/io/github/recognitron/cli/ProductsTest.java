package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces somebody's work, or puts a guess in the place of the truth. */
class ProductsTest {
  @TempDir Path folder;

  private Path text(String name) throws IOException {
    return Samples.write(folder.resolve(name), "the text of " + name);
  }

  private Map<Path, String> everyFile() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList()) {
        contents.put(
            file, Files.isRegularFile(file) ? Arrays.toString(Files.readAllBytes(file)) : "");
      }
    }
    return contents;
  }

  private void assertRefused(String reason, Object... args) throws IOException {
    Map<Path, String> before = everyFile();
    Run run = Run.of(args);
    assertThat(List.of(run.status(), run.out())).isEqualTo(List.of(1, ""));
    assertThat(run.messages()).hasLineCount(1).contains(reason);
    assertThat(everyFile()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--svg", "--newick", "--save-matrix"})
  void aForgottenNameDoesNotCostTheFirstInput(String option) throws IOException {
    assertRefused(
        "a.txt exists already", "tree", option, text("a.txt"), text("b.txt"), text("c.txt"));
  }

  @Test
  void norDoesItCostARecording() throws IOException {
    Path first = Samples.sound(folder.resolve("a.wav"), "aiu", 1);
    assertRefused(
        "a.wav exists already",
        "prosody",
        "--svg",
        first,
        Samples.sound(folder.resolve("b.wav"), "uia", 1));
  }

  @Test
  void anEarlierOutputIsReplacedUntilSomebodyChangesIt() throws IOException {
    assumeTrue(Files.getFileStore(folder).supportsFileAttributeView("user"));
    Path tree = Files.createFile(folder.resolve("tree.nwk"));
    Run.done("tree", text("a.txt"), text("b.txt"), "--newick", tree);
    Run.done("tree", text("a.txt"), text("c.txt"), "--newick", tree);
    assertThat(tree).content().contains("c");
    Files.writeString(tree, Files.readString(tree).replace('c', 'd'));
    assertRefused("exists already", "tree", text("a.txt"), text("b.txt"), "--newick", tree);
  }

  @Test
  void twoOutputsAreNotOneFile() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder);
    assertRefused(
        "already uses",
        "tree",
        text("a.txt"),
        text("b.txt"),
        "--newick",
        folder.resolve("out"),
        "--svg",
        link.resolve("out"));
  }

  @Test
  void guessedMasksStayOutOfADataSet() throws IOException {
    Path image = Samples.halves(folder.resolve("cells/images/a.png"), 0xe02020, 0x2020e0);
    Path masks = Samples.halves(folder.resolve("cells/masks/a.png"), 1, 2).getParent();
    Path model = Samples.model("pixels", folder.resolve("cells"));
    assertRefused("exists already", "recognize", model, image, "--masks", masks);
    Path fresh = Files.copy(image, folder.resolve("fresh.png"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), masks);
    for (Path place : List.of(masks, masks.resolve("more"), link, image.getParent())) {
      assertRefused("for the truth", "recognize", model, fresh, "--masks", place);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--textgrid", "--audacity"})
  void guessedLabelsLieNeitherBesideTrueOnesNorBesideTheirRecording(String option)
      throws IOException {
    Path model = Samples.phonemeModel(folder);
    Path clip = Samples.sound(folder.resolve("q/take.wav"), "aiu", 1);
    assertRefused("beside " + clip, "recognize", model, clip, option, clip.getParent());
    Path truth = text("labels/take.lab");
    assertRefused("beside " + truth, "recognize", model, clip, option, truth.getParent());
  }

  @Test
  void aReportStaysOutOfTheFoldersOfTexts() throws IOException {
    Path data = text("mail/spam/1.txt").getParent().getParent();
    Path letter = text("mail/ham/1.txt");
    Path model = Samples.model("texts", data);
    Path page = data.resolve("ham/page.html");
    assertRefused("for each label", "recognize", model, text("new.txt"), "--report", page);
    assertRefused("for each label", "evaluate", "texts", data, "--report", page);
    Run.done("recognize", model, letter, "--report", data.resolve("page.html"));
  }

  @Test
  void likenessesStayApartFromRealExamples() throws IOException {
    Optional<Path> examples = Optional.of(text("train/cat/1.csv").getParent());
    List<Path> inputs = List.of(text("new.csv"));
    List<String> labels = List.of("cat", "dog");
    assertThatIOException()
        .isThrownBy(() -> new Products().likenesses(examples, inputs, input -> "new.csv", labels))
        .withMessageContaining("1.csv");
    Optional<Path> apart = Optional.of(text("out/notes.txt").getParent());
    assertThat(new Products().likenesses(apart, inputs, input -> "new.csv", labels)).hasSize(1);
    Path dogs = text("train/dog/1.csv").getParent();
    for (Path within : List.of(dogs.resolve("more"), dogs.resolveSibling("restored"))) {
      assertThatIOException()
          .isThrownBy(
              () ->
                  new Products()
                      .likenesses(Optional.of(within), inputs, input -> "new.csv", labels))
          .withMessageContaining("a subfolder for each label");
    }
  }
}
