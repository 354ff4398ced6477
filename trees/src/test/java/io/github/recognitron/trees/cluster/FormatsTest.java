package io.github.recognitron.trees.cluster;

import static io.github.recognitron.trees.cluster.Samples.JOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FormatsTest {
  private static final List<String> AWKWARD =
      List.of(
          "two words",
          "it's",
          "\"a\",b",
          "(x)[y]:z;",
          "沖縄",
          "=1+1",
          "'=2",
          "under_score",
          "العربية",
          "7");
  private static final DistanceMatrix ABC =
      DistanceMatrix.of(
          List.of("a", "b", "c"), new double[][] {{0, 1, 2}, {1, 0, 0.5}, {2, 0.5, 0}});

  @ParameterizedTest
  @EnumSource(MatrixFormat.class)
  void matricesAndTreesReadBackAsWritten(MatrixFormat format) throws IOException {
    DistanceMatrix matrix = DistanceMatrix.of(AWKWARD, Samples.noise(AWKWARD.size(), 1).toArray());
    StringWriter text = new StringWriter();
    format.write(matrix, text);
    ClusterTree tree = ClusterTree.neighbourJoining(matrix, JOB);

    assertThat(format.read(new StringReader(text.toString()))).isEqualTo(matrix);
    assertThat(ClusterTree.parse(tree.toString())).isEqualTo(tree);
  }

  @Property(seed = "1")
  void anyNameReadsBackFromNewickAndTsv(@ForAll String text) throws IOException {
    DistanceMatrix matrix =
        DistanceMatrix.of(List.of(text.strip() + "a", "b" + text + "c"), new double[2][2]);
    StringWriter table = new StringWriter();
    MatrixFormat.TSV.write(matrix, table);

    assertThat(MatrixFormat.TSV.read(new StringReader(table.toString()))).isEqualTo(matrix);
    assertThat(ClusterTree.parse(ClusterTree.upgma(matrix, JOB).toString()).leaves())
        .isEqualTo(matrix.names());
  }

  @Test
  void aFormulaStaysTextAndPhylipRefusesWhatItCannotHold() throws IOException {
    DistanceMatrix matrix = DistanceMatrix.of(List.of("=1+1", "take 2"), new double[2][2]);
    StringWriter text = new StringWriter();
    MatrixFormat.TSV.write(matrix, text);

    assertThat(text).hasToString("name\t'=1+1\ttake 2\n'=1+1\t0\t0\ntake 2\t0\t0\n");
    assertThatThrownBy(() -> MatrixFormat.PHYLIP.write(matrix, text))
        .hasMessageContaining("'take 2'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CSV | ,a,b,c/a,0,1,2/b,1,0,.5/c,2,5e-1,0",
        "CSV | \"a\",\"b\",\"c\"/\"a\",0,1,2/\"b\",1,0,0.5/\"c\",2,0.5,0",
        "CSV | ,,/x,a,b,c,,/a,0,,/b, 1 ,0,//c,2,0.5,0,/,,,",
        "CSV | x,a,b,c/a/b,1/c,2,0.5",
        "CSV | Distances//x, A, B, C/ a ,0,1,2/ b ,1,0,0.5/ c ,2,0.5,0",
        "CSV | x,a,b,c/a,0.1,1,2/b,1,0.1,0.5/c,2,0.5,0.1",
        "PHYLIP | 3/a          0 1/  2/b          1 0/ 0.5//c 2 0.5 0",
        "PHYLIP | 3/a/b 1/c 2/ 0.5",
        "PHYLIP | 3/a/b\u001e 1/c\u30002 0.5",
        "CSV | x;a;b;c/a;0;1;2/b;1;0;0,5/c;2;0,5;0",
        "TSV | x,a,b,c/a,0,1,2/b,,0,0.5/c,,,0",
        "CSV | x\ta\tb\tc/a\t\t1\t2/b\t\t\t0,5/c",
        "PHYLIP | 3/a 1 2/b 0.5/c",
        "PHYLIP | 3/a 0 1 2/b 0 0.5/c 0",
        "PHYLIP | 3/a 0/b 1 0/c 2 0.5 0"
      })
  void readsTheFormsThatOtherProgramsWrite(MatrixFormat format, String lines) throws IOException {
    assertThat(format.read(new StringReader(lines.replace("/", "\r\n")))).isEqualTo(ABC);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "CSV | `` | no header",
        "TSV | x\ta\tb/a\t0\t1,234/b\t1,234\t0 | decimal point",
        "CSV | x,a,b/a,0,1/b,2,0 | line 3: the matrix is not symmetric",
        "CSV | x,a,b/a,1,0.3/b,0.3,1 | not similarities",
        "CSV | x,a,b/a,0,NA/b,1,0 | 'NA' is not a number",
        "CSV | x,a,b/a,0,\"1,5\"/b,1,0 | decimal point",
        "CSV | x,a,b/a/b,-1 | between 'a' and 'b' is -1",
        "CSV | x,a,b/a,0,-1/b,-1,0 | between 'a' and 'b' is -1",
        "CSV | x,a,b,c/a,0,1,2/b,1,,3/c,2,3,0 | column 3: the cell is empty",
        "CSV | x,b,a/a,1,0/b,0,1 | 'b' in the header but 'a'",
        "CSV | x,a,a/a,0,1/a,1,0 | two items have the name 'a'",
        "CSV | x,a,b,c/a,0,1,2/b,1,0,3 | the header names 3 items, but 2 rows",
        "PHYLIP | a 0 | line 1: a PHYLIP matrix starts",
        "PHYLIP | 999999999 | at most 20000 items",
        "PHYLIP | 3/a 0 1 2/b 1 0/c 2 1 0 | 'b' has 2 distances, not 3",
        "PHYLIP | 2/a 0 1 | ends after 1 of its 2"
      })
  void namesWhatIsWrongWithAMatrix(MatrixFormat format, String lines, String message) {
    assertThatThrownBy(() -> format.read(new StringReader(lines.replace('/', '\n'))))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsNewickWithCommentsAndInnerLabels() {
    ClusterTree tree = ClusterTree.parse("[&R] ( a_b:1e-1 ,\r\n(,'c''d' : 2)95[x]:-3 )root:0;\n");

    assertThat(tree).hasToString("('a_b':0.1,(,'c''d':2)95:-3)root:0;");
    assertThat(tree.shape()).hasToString("{root{a_b}{95{}{c'd}}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "`` | there is no tree",
        "(a,b | column 5: expected ',' or ')', but the text ends",
        "(a b,c); | needs 'quotes'",
        "(a:x,b); | column 4: a branch's length",
        "(a,'b); | column 4: this quote",
        "(𠮷,'b); | column 4: this quote",
        "(a,b)[; | this comment",
        "(a,b)); | expected ';'",
        "(a,b);(c,d); | give one tree"
      })
  void namesWhatIsWrongWithNewick(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ClusterTree.parse(text))
        .withMessageContaining(message);
  }

  @Test
  void survivesADepthOf100000() {
    String text = "(a,".repeat(100_000) + "b" + ")".repeat(100_000) + ";";
    ClusterTree tree = ClusterTree.parse(text);
    ClusterTree again = ClusterTree.parse(text);

    assertThat(tree).hasToString(text).isEqualTo(again).hasSameHashCodeAs(again);
  }

  @Test
  void aGroupIsSeparatedWhereverTheRootIs() {
    ClusterTree tree = ClusterTree.parse("(a,b,(c,(d,e)));");

    assertThat(List.of(Set.of("d", "e"), Set.of("a", "b", "c"), Set.of("b", "c")))
        .map(tree::separates)
        .containsExactly(true, true, false);
  }

  @ParameterizedTest
  @CsvSource({
    "3/Sequence100.000 1.000 2.000/Homo sapie1.000 0.000 0.500/Take 3     2.000 0.500 0.000",
    "3/Sequence100.000/Homo sapie1.000 0.000/Take 3     2.000 0.500 0.000"
  })
  void strictPhylipNamesAreTenCharacters(String lines) throws IOException {
    assertThat(MatrixFormat.PHYLIP.read(new StringReader(lines.replace('/', '\n'))))
        .isEqualTo(DistanceMatrix.of(List.of("Sequence10", "Homo sapie", "Take 3"), ABC.toArray()));
  }

  @Test
  void anUnderscoreMayStandForASpace() {
    DistanceMatrix matrix =
        DistanceMatrix.of(List.of("a b", "c_d", "c d", "e"), Samples.noise(4, 1).toArray());
    ClusterTree bare = ClusterTree.parse("((a_b:1,c_d),'c d',e);");
    ClusterTree quoted = ClusterTree.parse("(('a b':1,c_d),'c d',e);");
    TreeScorer scorer = TreeScorer.of(matrix, JOB);

    assertThat(bare.speltAs(matrix.names())).isEqualTo(quoted);
    assertThat(scorer.score(bare)).isEqualTo(scorer.score(quoted));
  }
}
