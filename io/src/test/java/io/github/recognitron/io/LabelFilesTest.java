package io.github.recognitron.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.recognitron.core.Segment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LabelFilesTest extends Scratch {
  private static final List<Segment> TWO =
      List.of(new Segment(0, 0.25, "sil"), new Segment(0.25, 1, "ə"));
  private static final String GRID_START =
      "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n0\n1\n<exists>\n";
  private static final String PHONES =
      "\"IntervalTier\" \"phones\" 0 1 2 ! 2 intervals\n-0 0.25 \"sil\"\n0.25 1 \"ə\"\n";
  private static final String WORDS = "\"IntervalTier\" \"words\" 0 1 2\n0 0.5 \"\" 0.5 1 \"a\"\n";

  static Stream<List<String>> formats() {
    return Stream.of(
        List.of("a.lab", "separator ;\nnfields 1\n#\n 0.25 125 sil ; stress 0\n 1.0 125 ə\n"),
        List.of("a.lab", "0 2500000 sil -310.5\n2500000 10000000 ə -20 WORD\n///\n0 10000000 x\n"),
        List.of(
            "a.lab",
            "0 1000000 x^x-sil+ə=x@1[2]\n1000000 2500000 x^x-sil+ə=x@1[3]\n2500000 10000000 x^sil-ə+x=x@1[2]"),
        List.of("a.lab", "0 0.25 sil\r0.25 1 ə\r"),
        List.of("a.txt", "-2\t-1\tearly\n-0.5\t0.25\tsil\n0.25\t1\tə\n"),
        List.of("a.TextGrid", GRID_START + "1\n" + PHONES.replace("-0 ", "-0.01 ")),
        List.of(
            "a.TextGrid",
            """
            "Praat chronological TextGrid text file"
            0 1 ! Time domain.
            2 ! Number of tiers.
            "TextTier" "t" 0 1
            "IntervalTier" "p" 0 1
            2 0 0.25 "sil"
            1 0.2 "H*"
            2 0.25 1 "ə"
            """),
        List.of("a.PHN", "0 4000 sil\n4000 16000 ə\n"),
        List.of("a.txt", "0.25\t1\tə\r\n\\\t100.0\t900.0\r\n0E-01\t0,25\tsil\r\n2\t3\t\r\n"),
        List.of("a.txt", "\"0\"\t\"0.25\"\t\"sil\"\n\"0.25\"\t\"1\"\t\"ə\"\n"),
        List.of(
            "a.TextGrid",
            GRID_START + "3\n" + WORDS + "\"TextTier\" \"t\" 0 1 1 0.5 \"H*\"\n" + PHONES));
  }

  @ParameterizedTest
  @MethodSource("formats")
  void everyFormatGivesTheSameSegments(List<String> file) throws IOException {
    assertThat(LabelFiles.read(write(file.get(0), file.get(1)))).isEqualTo(TWO);
    assertThat(LabelFiles.read(write(file.get(0), file.get(1), UTF_16))).isEqualTo(TWO);
  }

  @Test
  void wholeNumbersAreNeverTakenInAWrongUnit() throws IOException {
    assertThat(LabelFiles.read(write("a.txt", "1\t2\ta bird\n")))
        .containsExactly(new Segment(1, 2, "a bird"));
    assertRefused(
        () -> LabelFiles.read(write("a.lab", "0 4000 a\n4000 6000 b\n")), "100 ns", ".phn");
  }

  @Test
  void aTierIsChosenByNameOrNumberAndNeverGuessed() throws IOException {
    Path file = write("a.TextGrid", GRID_START + "2\n" + WORDS + PHONES.replace("phones", "ann"));
    assertRefused(() -> LabelFiles.read(file), "'words', 'ann'");
    assertRefused(() -> LabelFiles.read(file, 1, "bob"), "'bob'", "'words', 'ann'");
    assertThat(LabelFiles.read(file, 1, "ann")).isEqualTo(TWO);
    assertThat(LabelFiles.read(file, 1, "1")).containsExactly(new Segment(0.5, 1, "a"));
  }

  @Test
  void faultsNameTheirLine() {
    assertRefused(
        () -> LabelFiles.read(write("a.lab", "#\n0.5 125 a\n0.4 125 b")), "a.lab:3", "'b'");
    assertRefused(
        () -> LabelFiles.read(write("a.txt", "0\t1\ta\n#REF!\t2\tb")), "a.txt:2", "#REF!");
    assertRefused(() -> LabelFiles.read(write("a.lab", "#!MLF!#\n")), "master label file");
    assertRefused(
        () -> LabelFiles.read(write("a.TextGrid", GRID_START + "2\n" + WORDS)), "ends early");
    assertRefused(
        () -> LabelFiles.read(write("a.TextGrid", GRID_START + "1\n" + WORDS + PHONES)),
        ":10:",
        "more tiers");
  }

  @Test
  void writtenLabelsReadBackExactly() throws IOException {
    List<Segment> segments =
        List.of(new Segment(1e-5, 0.1 + 0.2, "say \"猫\" ! [1]"), new Segment(1, 1e7, "=1+1"));
    Path grid = folder.resolve("out.TextGrid");
    LabelFiles.writeTextGrid(grid, "my \"tier\"", segments);
    assertThat(LabelFiles.read(grid, 1, "my \"tier\"")).isEqualTo(segments);
    assertThat(grid).content(UTF_8).contains("intervals: size = 4", "xmax = 0.00001");
    Path track = folder.resolve("out.txt");
    LabelFiles.writeAudacity(track, segments);
    assertThat(LabelFiles.read(track)).isEqualTo(segments);

    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> LabelFiles.writeTextGrid(grid, "t", List.of(segments.get(1), segments.get(0))))
        .withMessageContaining("overlaps");
    assertThat(LabelFiles.read(grid)).isEqualTo(segments);
  }
}
