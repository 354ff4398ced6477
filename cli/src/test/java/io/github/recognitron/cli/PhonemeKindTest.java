package io.github.recognitron.cli;

import static io.github.recognitron.cli.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Segment;
import io.github.recognitron.io.LabelFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhonemeKindTest {
  @TempDir static Path folder;
  private static Path model;
  private static Path clip;

  @BeforeAll
  static void train() throws IOException {
    model = Samples.phonemeModel(folder);
    clip = Samples.utterance(folder.resolve("test"), "take.1", "uai", List.of(MARKUP, "a", "i"));
  }

  @Test
  void givesSegmentsAndReportsABadFileInItsPlace() throws IOException {
    Run run =
        Run.of(
            "recognize",
            model,
            Samples.write(folder.resolve("text.wav"), "no sound"),
            clip,
            "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.objects().get(0).keySet()).containsExactly("input", "error");
    assertThat(run.objects().get(1).keySet()).containsExactly("input", "segments");
    assertThat((List<?>) run.objects().get(1).get("segments"))
        .extracting("label")
        .containsExactly(MARKUP, "a", "i");
    assertThat(run.lines().get(1))
        .containsSubsequence(
            "[{\"start\":0.0,\"end\":", "\"label\"", "\"probability\"", "\"end\":0.375");
  }

  @Test
  void writesLabelFilesThatReadBackAndNeverReplacesOne() throws IOException {
    Path labels = folder.resolve("labels/new");
    Run.done("recognize", model, clip, "--textgrid", labels, "--audacity", labels);
    for (String name : List.of("take.1.TextGrid", "take.1.txt")) {
      assertThat(LabelFiles.read(labels.resolve(name)))
          .extracting(Segment::label)
          .containsExactly(MARKUP, "a", "i");
    }
    Path corrected = Samples.write(labels.resolve("take.1.txt"), "0\t1\tcorrected\n");
    Run again = Run.of("recognize", model, clip, "--audacity", labels, "--json");
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.messages()).contains("exists already");
    assertThat(corrected).hasContent("0\t1\tcorrected\n");
  }

  @Test
  void anEmptyRecordingDoesNotStopTheOthers() throws IOException {
    Path labels = folder.resolve("after-empty");
    Run.of(
        "recognize",
        model,
        Samples.sound(folder.resolve("empty.wav"), "", 1),
        clip,
        "--textgrid",
        labels);
    assertThat(labels.resolve("take.1.TextGrid")).exists();
  }

  @Test
  void aFileInPlaceOfTheFolderOfLabelsIsNamedAsSuch() {
    assertThat(Run.of("recognize", model, clip, "--textgrid", model).messages())
        .contains(model + ": not a folder");
  }

  @Test
  void evaluatesEachStage() throws IOException {
    var figures = Run.done("evaluate", model, clip.getParent(), "--json").object();
    assertThat(figures.keySet())
        .containsExactly("utterances", "accuracy", "phone_error", "frame_error", "by_stage");
    assertThat(figures).containsEntry("phone_error", 0.0);
    assertThat((Double) figures.get("accuracy")).isBetween(0.9, 1.0);
  }

  @Test
  void theDemoRecognisesTheSentenceInItsHome() throws IOException {
    Path home = folder.resolve("home");
    Samples.utterance(
        home.resolve("demo/train"), "a", "aiaiia", List.of("a", "i", "a", "i", "i", "a"));
    Samples.utterance(home.resolve("demo/test"), "b", "ia", List.of("i", "a"));
    Samples.sound(home.resolve("demo/words/takes/go/1.wav"), "__aiu__", 1);
    Samples.sound(home.resolve("demo/words/stranger.wav"), "____aiu____", 2);
    assertThat(Run.of("demo").messages()).contains("launcher");
    System.setProperty("recognitron.home", home.toString());
    try {
      var result = Run.done("demo", "--json").object();
      assertThat(result.keySet())
          .containsExactly("restoring", "spotted", "segments", "phone_error", "frame_error");
      assertThat((List<?>) result.get("spotted")).extracting("label").containsExactly("go");
      assertThat((List<?>) result.get("segments")).extracting("label").containsExactly("i", "a");
    } finally {
      System.clearProperty("recognitron.home");
    }
  }
}
