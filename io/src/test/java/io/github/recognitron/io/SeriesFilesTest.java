package io.github.recognitron.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SeriesFilesTest extends Scratch {
  private static final String TS = "# about\n@problemName p\n@classLabel true a b\n";

  private List<String> items(String name, String text) throws IOException {
    return describe(SeriesFiles.items(write(name, text), true, List.of()));
  }

  static Stream<List<String>> oneChannel() {
    return Stream.of(
        List.of("s.tsv", "a\t1\tNaN\t3\tNaN\nb\t4\t5\tNaN\tNaN\n"),
        List.of("s.txt", "a,1,,3\nb,4,5\n"),
        List.of("s.tsv", "t1\tt2\tt3\tclass\n1\t\t3\ta\n4\t5\t\tb\n"),
        List.of("s.ts", TS + "@data\n1,?,3:a\n4,5,NaN:b\n"),
        List.of(
            "s.ts", TS + "@timeStamps TRUE\n@data\n(0:00,1),(0:01,?),(0:02,3):a\n(0,4),(1,5):b"),
        List.of(
            "s.arff",
            "@attribute x real\n@attribute y real\n@attribute z real\n@attribute c {a,b}\n@data\n1,?,3,a\n4,5,?,b"));
  }

  @ParameterizedTest
  @MethodSource("oneChannel")
  void gapsStayAndPaddingGoes(List<String> file) throws IOException {
    assertThat(items(file.get(0), file.get(1)))
        .containsExactly("[[1.0, NaN, 3.0]]a", "[[4.0, 5.0]]b");
  }

  @Test
  void channelsComeFirstAndEndTogether() throws IOException {
    String expected = "[[1.0, 2.0], [3.0, NaN]]a";
    assertThat(items("s.ts", TS + "@data\n1,2,?:3:a")).containsExactly(expected);
    String header = "@attribute r relational\n@attribute t0 real\n@attribute t1 real\n@end r\n";
    assertThat(items("s.arff", header + "@attribute c {a}\n@data\n'1,2\\n3,?',a"))
        .containsExactly(expected);
    assertThat(items("s.ts", TS + "@equalLength true\n@data\n1,?:a"))
        .containsExactly("[[1.0, NaN]]a");
  }

  @Test
  void aCsvIsOneSeriesWithoutItsClock() throws IOException {
    assertThat(items("s.csv", "Time (s);x;y\n0;1,5;2\n1;;4\n"))
        .containsExactly("[[1.5, NaN], [2.0, 4.0]]");
    assertThat(items("s.csv", "1\n\"\"\n3\n")).containsExactly("[[1.0, NaN, 3.0]]");
    assertRefused(() -> items("s.csv", "x\n1,5\n2,5\n"), "s.csv:1", "expected 2 cells");
    assertRefused(() -> SeriesFiles.labelled(write("s.csv", "1\n2\n")), "one series");
    assertThat(describe(SeriesFiles.items(write("s.tsv", "1\t2\n"), false, List.of())))
        .containsExactly("[[1.0, 2.0]]");
  }

  @Test
  void aFoldersChannelsAreMatchedByName() throws IOException {
    write("up/1.csv", "x,y\n1,2\n");
    Path swapped = write("up/2.CSV", "Y,X\n2,1\n");
    assertThat(SeriesFiles.labelled(folder))
        .hasSize(2)
        .allSatisfy(
            example -> assertThat(example.input()).isDeepEqualTo(new double[][] {{1}, {2}}));
    assertThat(SeriesFiles.read(swapped, SeriesFiles.channels(folder)))
        .isDeepEqualTo(new double[][] {{1}, {2}});
    Path renamed = write("renamed.txt", "y,other\n2,1\n");
    assertRefused(
        () -> SeriesFiles.read(renamed, List.of("x", "y")), "neither by name nor by position");
    Files.delete(renamed);
    write("up/3.csv", "1\n");
    assertRefused(() -> SeriesFiles.labelled(folder), "up/3.csv", "1 channels", "has 2");
  }

  @Test
  void faultsNameExampleFrameAndChannel() throws IOException {
    assertThat(items("s.ts", TS + "@data\n1,2:3,Infinity:a\n?,?:a\n1,2\n1:b"))
        .containsExactly(
            "!5: value 2 of channel 2: 'Infinity' is not finite",
            "!6: the series has no values",
            "!7: expected a colon and a label at the end of the line",
            "[[1.0]]b");
    assertRefused(() -> items("s.ts", "@targetLabel true\n@data\n1:0.5"), "regression");
    assertRefused(() -> items("s.ts", TS), "no @data");
    assertThat(items("s.tsv", "Trial 3\na\t1\t2\nb\t3\t4\n").get(0)).contains("if it is a title");
  }

  @Test
  void paddingCannotPassTheLimitOnValues() {
    String line = "1,".repeat(20_000) + "1" + ":1".repeat(20_000) + ":a";
    assertRefused(() -> items("s.ts", TS + "@data\n" + line), "limit of 250000000 values");
  }
}
