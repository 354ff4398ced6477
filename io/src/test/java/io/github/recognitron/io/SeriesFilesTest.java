package io.github.recognitron.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SeriesFilesTest extends Scratch {
  private static final String TS = "# about\n@problemName p\n@classLabel true a b\n";

  private List<String> items(String name, String text) throws IOException {
    return describe(SeriesFiles.items(write(name, text), true, LogFiles.defaults()));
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
    assertThat(describe(SeriesFiles.items(write("s.tsv", "1\t2\n"), false, LogFiles.defaults())))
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
    LogFiles later =
        LogFiles.defaults().following(SeriesFiles.labelled(folder, LogFiles.defaults()).format());
    assertThat(SeriesFiles.read(swapped, later)).isDeepEqualTo(new double[][] {{1}, {2}});
    Path renamed = write("renamed.txt", "y,other\n2,1\n");
    assertRefused(() -> SeriesFiles.read(renamed, later), "lacks the channels 'x'");
    Files.delete(renamed);
    write("up/3.csv", "1\n");
    assertRefused(() -> SeriesFiles.labelled(folder), "up/3.csv", "1 channels, not 2");
    write("up/3.csv", "x,y,z\n1,2,3\n");
    assertRefused(() -> SeriesFiles.labelled(folder), "up/3.csv", "also has 'z'");
  }

  @Test
  void aFoldersSeriesAreBroughtToOneRateWhateverTheirExtension() throws IOException {
    write("up/1.csv", "millis,x\n0,0\n10,1\n20,0\n");
    write("up/2.csv", "millis,x\n50,0\n60,3\n80,1\n90,0\n");
    Path slow = write("down/1.tsv", "millis\tx\n0\t4\n20\t0\n");
    SeriesSet set = SeriesFiles.labelled(folder, LogFiles.defaults());
    assertThat(set.examples())
        .extracting(e -> e.label() + Arrays.toString(e.input()[0]))
        .containsExactly("down[4.0, 2.0, 0.0]", "up[0.0, 1.0, 0.0]", "up[0.0, 3.0, 2.0, 1.0, 0.0]");
    assertThat(describe(SeriesFiles.items(slow, true, LogFiles.defaults().following(set.format()))))
        .containsExactly("[[4.0, 2.0, 0.0]]");
  }

  @Test
  void aRampUnderOneLabelIsNoClock() throws IOException {
    write("a/1.csv", "x,y\n0,1\n2,0\n4,1\n6,0\n8,1\n");
    write("b/1.csv", "x,y\n0,1\n2,0\n0,1\n2,0\n0,1\n");
    assertThat(SeriesFiles.labelled(folder)).allMatch(example -> example.input().length == 2);
  }

  @Test
  void aFoldersAccountKeepsItsReasonsAndAnExampleKeepsItsSetPoint() throws IOException {
    String rows = "0,ok,20,1\n".repeat(5) + "0,ok,25,2\n".repeat(5);
    write("a/1.csv", "label,remark,target,x\n" + rows);
    assertThat(SeriesFiles.labelled(folder, LogFiles.defaults()).format().describe())
        .isEqualTo("label: 'label'; channels: 'target', 'x'; left out: 'remark' (not numbers)");
  }

  @Test
  void whatNamesARowIsNeitherItsLabelNorAValue() throws IOException {
    assertThat(items("s.tsv", "sample\tkind\tsubject\tv0\tv1\nS1\ta\t7\t1\t2\nS2\ta\t7\t4\t3\n"))
        .containsExactly("[[1.0, 2.0]]a", "[[4.0, 3.0]]a");
    assertRefused(
        () -> items("s.tsv", "0.1\t1\n0.2\t1\n0.3\t1\n0.4\t1\n"),
        "measurements rather than labels");
  }

  @Test
  void stampedChannelsAreAlignedByTheirTimes() throws IOException {
    assertThat(items("s.ts", TS + "@timeStamps true\n@data\n(0,2),(1,3),(5,4):(1,7),(5,8):a"))
        .containsExactly("[[2.0, 3.0, 4.0], [NaN, 7.0, 8.0]]a");
  }

  @Test
  void anIdIsNoValueAndALabelCalledTargetIsNoHeader() throws IOException {
    assertThat(items("s.tsv", "id\tlabel\tv0\tv1\n1000\ta\t1\t2\n1001\tb\t4\t3\n"))
        .containsExactly("[[1.0, 2.0]]a", "[[4.0, 3.0]]b");
    String attributes = "@attribute id numeric\n@attribute v real\n@attribute c {a,b}\n";
    assertThat(items("s.arff", attributes + "@data\n101,1,a\n107,2,b\n"))
        .containsExactly("[[1.0]]a", "[[2.0]]b");
    assertThat(items("s.tsv", "target\t1\t3\t2\nother\t0\t1\t0\nother\t1\t1\t0\n")).hasSize(3);
    assertThat(items("s.tsv", "target\t1\t2\ntarget\t0\t1\nb\t1\t1\nb\t1\t0\n")).hasSize(4);
    assertThat(items("s.tsv", "class\t400\t402\t404\na\t0\t1\t0\nb\t1\t1\t0\n")).hasSize(2);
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
