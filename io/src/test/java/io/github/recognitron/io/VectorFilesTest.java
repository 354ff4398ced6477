package io.github.recognitron.io;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorFilesTest extends Scratch {
  private static final Schema SCHEMA = Schema.ofNumbers(List.of("w", "h"), "kind");

  @Test
  void examplesAreNamedWithoutTheFoldersAboveTheFile() throws IOException {
    assertThat(VectorFiles.labelled(write("t.csv", "w,kind\n1,a\n2,b\n")).examples())
        .extracting(example -> example.name())
        .containsExactly("t.csv:2", "t.csv:3");
  }

  private List<String> items(String text, boolean labelled) throws IOException {
    return describe(VectorFiles.items(write("t.csv", text), SCHEMA, labelled));
  }

  private static void assertSample(List<Example<double[]>> examples) {
    assertThat(examples)
        .extracting(example -> Arrays.toString(example.input()) + example.label())
        .containsExactly("[1.5, 1200.0]café", "[-0.25, 3.0]2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "w,h,kind\n1.5,1200,café\n-0.25,3,2\n",
        "\ufeffw;h;kind\r\n1,5;1.200;café\r\n;;\r\n\r\n-0,25;3;2",
        "sep=;\nw;h;kind\n1,5;1\u00a0200,0;café\n−0,25;3;2\n",
        "w\th\tkind\t\r1.5\t1.2E3\tcafé\t\r-.25\t+3.\t2\t\r",
        "\"w\", \"h\", \"kind\"\n\"1.5\", \"1,200\", \" cafe\u0301 \"\n-0.25 , 3, 2\n",
        "Sizes, by kind,\nRows,2\n,,\nw,h,kind\n1.5,1200,café\n-0.25,3,2\n",
        "1.5,1200,café\n-0.25,3,2\n",
        "# measured twice\n 1.5  1200 café\n-0.25    3 2\n",
        ",id,w,h,Notes,kind\n0,7,1.5,1200,\"a\nb\",café\n1,8,-0.25,3,,2\n",
        "label|400|410\ncafé|1.5|1200\n2|-0.25|3\n"
      })
  void aTableReadsAlikeHoweverItWasSaved(String text) throws IOException {
    assertSample(VectorFiles.labelled(write("t.csv", text)).examples());
  }

  @Test
  void readsDenseAndSparseArff() throws IOException {
    String header =
        """
        % about
        @RELATION r
        @attribute 'the w' REAL
        @Attribute h\tnumeric
        @attribute kind {'café', 2}
        @DATA
        """;
    VectorTable dense =
        VectorFiles.labelled(write("t.arff", header + "1.5, 1200, 'café' % note\n-0.25,3,2,{5}"));
    assertSample(dense.examples());
    assertThat(dense.schema().names()).containsExactly("the w", "h");
    Path sparse = write("t.ARFF", header + "{0 1.5, 1 1200}\n{1 3, 2 \"it\\'s\"}\n{}\n1,?,2\n1,2");
    assertThat(describe(VectorFiles.items(sparse, dense.schema(), true)))
        .containsExactly(
            "[1.5, 1200.0]café",
            "[0.0, 3.0]it's",
            "[0.0, 0.0]café",
            "[1.0, NaN]2",
            "!11: expected 3 cells, as in the header, but found 2");
    assertRefused(
        () -> VectorFiles.labelled(write("t.arff", header + "{3 1}")), "t.arff:7", "index");
    assertRefused(() -> VectorFiles.labelled(write("t.arff", "@attribute a odd\n@data")), "'odd'");
  }

  @Test
  void smallVariationFarFromZeroSurvives() throws IOException {
    VectorTable table = VectorFiles.labelled(write("t.csv", "t,kind\n1000000000.001,a\n"));
    assertThat(table.examples().get(0).input()).containsExactly(1000000000.001);
  }

  @Test
  void columnsAreNamedChosenAndLeftOut() throws IOException {
    Path file = write("t.csv", "userId,kind,colour,x,x\n1,a,red,1,2\n2,b,blue,3,4\n");
    ColumnChoices choices = ColumnChoices.NONE.with(Role.LABEL, "2").with(Role.LEFT_OUT, "Colour");
    assertThat(VectorFiles.labelled(file, choices).schema().roles().describe())
        .isEqualTo(
            "label: 'kind'; numbers: 'x', 'x (column 5)';"
                + " left out: 'userId' (it counts the rows), 'colour' (as asked)");
    assertRefused(
        () -> VectorFiles.labelled(file, choices.with(Role.GROUP, "sort")), "no column 'sort'");
    assertRefused(() -> VectorFiles.labelled(file, choices.with(Role.WORD, "kind")), "two roles");
    assertThat(VectorFiles.labelled(write("t.csv", "0,1,2,3\n5,6,7,1\n")).examples()).hasSize(1);
  }

  @Test
  void plainNumbersAreRoundedAsJavaRoundsThem() {
    Random random = new Random(0);
    for (int i = 0; i < 20_000; i++) {
      long digits = random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(18));
      String cell =
          BigDecimal.valueOf(digits, random.nextInt(18)).toPlainString()
              + (i % 3 == 0 ? "e" + random.nextInt(-30, 30) : "");
      assertThat(plain(cell, '.')).isEqualTo(Double.parseDouble(cell));
      assertThat(plain(cell.replace('.', ','), ',')).isEqualTo(Double.parseDouble(cell));
    }
    for (String cell :
        List.of("", "-", ".", "1.2.3", "1-2", "1e", "1e+", "e1", "1e2.5", "1f", "0x1p3", "1,5")) {
      assertThat(plain(cell, '.')).as(cell).isNaN();
    }
  }

  private static double plain(String cell, char mark) {
    return Numbers.plain(("#" + cell + "7").toCharArray(), 1, cell.length() + 1, mark);
  }

  @Test
  void tooManyRowsAreRefusedBeforeAnyIsRead() throws IOException {
    Path file = write("t.csv", "x\n" + "1\n".repeat(TableFiles.MOST_ROWS + 1));
    assertRefused(() -> Table.open(file, List.of()), "limit of 10000000 rows");
  }

  @Test
  void columnsAreMatchedByNameOrElseByPosition() throws IOException {
    assertThat(items("Kind,H,extra,W\na,2,x,1\n", true)).containsExactly("[1.0, 2.0]a");
    assertThat(items("h,w\n2,1\n", true)).containsExactly("[1.0, 2.0]");
    assertThat(items("w,h,kind\n1,2,\n3,4,\n", true)).containsExactly("[1.0, 2.0]", "[3.0, 4.0]");
    assertThat(items("1,2,3\n", true)).containsExactly("[1.0, 2.0]3");
    assertThat(items("1,2\n", false)).containsExactly("[1.0, 2.0]");
    assertRefused(() -> items("1,2\n", true), "taken to have labels");
    assertRefused(() -> items("1,2,3\n", false), "2 columns and no label");
    assertRefused(() -> items("w,depth,kind\n1,2,a\n", true), "lacks", "'h'");

    Path file = write("t.csv", "7,1,2\n8,3,4\n");
    VectorTable table = VectorFiles.labelled(file, ColumnChoices.NONE.with(Role.LABEL, "1"));
    assertThat(describe(VectorFiles.items(file, table.schema(), true)))
        .containsExactly("[1.0, 2.0]7", "[3.0, 4.0]8");
  }

  @Test
  void aBadRowKeepsItsPlaceAndCostsNoOther() throws IOException {
    assertThat(items("1f,2,a\n1,,a\n1,inf,a\n1,a\n1,2,3,a\n1,2,a\n3,4,b\n5,6,b\n9,12,Total", true))
        .containsExactly(
            "!1: column 1: '1f' is not a number",
            "[1.0, NaN]a",
            "!3: column 2: 'inf' is not finite",
            "!4: expected 3 cells, as in most rows, but found 2",
            "!5: expected 3 cells, as in most rows, but found 4",
            "[1.0, 2.0]a",
            "[3.0, 4.0]b",
            "[5.0, 6.0]b",
            "!9: this looks like a row of totals; remove it");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 500})
  void anUnclosedQuoteKeepsTheRowsBeforeIt(int rows) throws IOException {
    List<String> items = items("w,h,kind\n" + "1,2,a\n".repeat(rows) + "3,4,\"b\n5,6,c\n", true);
    assertThat(items).hasSize(rows + 1).startsWith("[1.0, 2.0]a");
    assertThat(items.get(rows)).contains("after line " + (rows + 1), "not valid CSV");
  }

  @Test
  void anAmbiguousNumberIsNotGuessed() throws IOException {
    assertThat(items("w;h\n1,200;3\n", true)).containsExactly("[1.2, 3.0]");
    assertThat(items("w;h\n1.200;3.5\n", true)).containsExactly("[1.2, 3.5]");
    assertThat(items("w;h\n1.200;3\n", true).get(0)).contains("'1.200'", "thousands");
    assertThat(items("w\th\n1,200\t3\n", true).get(0)).contains("'1,200'", "thousands");
  }

  @Test
  void emptyAndOversizedTablesAreRefused() {
    assertRefused(() -> items("", true), "no rows");
    assertRefused(() -> items("w,h,kind\n", true), "header but no rows");
    assertRefused(() -> items("1,".repeat(TableFiles.MOST_COLUMNS + 1), true), "1000000");
    assertRefused(
        () -> VectorFiles.labelled(write("t.csv", "w,kind\n1,a\n2,\n")), "t.csv:3", "no label");
  }

  @Test
  void genericRowsKeepTheirLines() throws IOException {
    assertThat(TableFiles.rows(write("t.csv", "a;\"b;\n\"\"c\"\"\"\n\n;\n1,5; x \n")))
        .containsExactly(new Row(1, List.of("a", "b;\n\"c\"")), new Row(5, List.of("1,5", "x")));
  }
}
