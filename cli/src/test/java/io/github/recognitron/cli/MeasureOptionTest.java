package io.github.recognitron.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MeasureOptionTest {
  @TempDir Path folder;

  private void assertSwapsTheScorer(String kind, Path data, Enum<?> measure) throws IOException {
    Path model = folder.resolve("swapped.model");
    Run.done("train", kind, data, "--measure", Output.word(measure), "-o", model);
    assertThat(Run.done("evaluate", model, data, "--json").object()).containsEntry("accuracy", 1.0);
    assertThat(Files.mismatch(model, Samples.model(kind, data))).isNotNegative();
  }

  @ParameterizedTest
  @EnumSource
  void eachMeasureLearnsATable(MeasureOption.OfVectors.VectorMeasure measure) throws IOException {
    assertSwapsTheScorer(
        "vectors", Samples.clusters(folder.resolve("rows.csv"), 10, List.of("a", "b")), measure);
  }

  @ParameterizedTest
  @EnumSource
  void eachMeasureLearnsSeries(MeasureOption.OfSequences.SequenceMeasure measure)
      throws IOException {
    String series = "a" + "\t1\t2".repeat(6) + "\nb" + "\t1\t5\t3".repeat(4);
    assertSwapsTheScorer("series", Samples.write(folder.resolve("series.tsv"), series), measure);
  }

  @Test
  void aMeasureLearnsImages() throws IOException {
    Samples.halves(folder.resolve("pictures/left/1.png"), 0xffffff, 0);
    Samples.halves(folder.resolve("pictures/right/1.png"), 0, 0xffffff);
    assertSwapsTheScorer(
        "images", folder.resolve("pictures"), MeasureOption.OfVectors.VectorMeasure.NEAREST);
  }

  @Test
  void aMeasureOfAnotherKindIsBadUsage() {
    Run run = Run.of("train", "series", folder, "--measure", "dice", "-o", folder.resolve("m"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.messages()).containsIgnoringCase("warping");
  }
}
