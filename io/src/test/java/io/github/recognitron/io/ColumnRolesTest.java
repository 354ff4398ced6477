package io.github.recognitron.io;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColumnRolesTest extends Scratch {
  private static final int ROWS = 60;

  private static String table(String header, IntFunction<String> row) {
    return header + "\n" + IntStream.range(0, ROWS).mapToObj(row).collect(joining("\n"));
  }

  private static double measured(int row) {
    return (row * 37 % 61) + 0.25;
  }

  /** A table in order of label, whose first column is on trial. */
  private static String sorted(String name, IntFunction<Object> cell) {
    return table(name + ",x,kind", i -> cell.apply(i) + "," + measured(i) + (i < 30 ? ",a" : ",b"));
  }

  private VectorTable read(String text, ColumnChoices choices) throws IOException {
    return VectorFiles.labelled(write("t.csv", text), choices);
  }

  private VectorTable read(String text) throws IOException {
    return read(text, ColumnChoices.NONE);
  }

  private String account(String text) throws IOException {
    return read(text).schema().roles().describe();
  }

  private List<String> items(String text, Schema schema) throws IOException {
    return describe(VectorFiles.items(write("new.csv", text), schema, true));
  }

  @Test
  void theLabelIsFoundByItsNameAndIsNeverAMeasurement() throws IOException {
    IntFunction<String> row = i -> i % 3 + "," + i % 7 + "," + measured(i);
    assertThat(account(table("class,n,weight", row))).startsWith("label: 'class';");
    assertThat(account(table("n,Target,weight", row))).startsWith("label: 'Target';");
    assertRefused(
        () -> read(table("sort,n,weight", row)), "'weight' holds measurements", "--label");
    assertRefused(() -> read(table("sort,n,target", row)), "'target' holds measurements");
    assertRefused(() -> read(table("class,target,weight", row)), "'class' or in column 'target'");
    assertRefused(() -> read("age,class,lived\n30,1,y\n40,2,n\n"), "'class' or in column 'lived'");
    assertRefused(
        () -> read(table("n,day", i -> i % 3 + "," + LocalDate.ofEpochDay(i))), "--label");
    assertThat(account("x,kind,id\n1,a,r1\n2,b,r2\n")).startsWith("label: 'kind'");
    ColumnChoices insisting = ColumnChoices.NONE.with(Role.LABEL, "weight");
    assertThat(read(table("sort,n,weight", row), insisting).coded()).hasSize(ROWS);
  }

  @Test
  void agesAreNotTakenForLabelsButNumberedClassesAre() throws IOException {
    assertRefused(
        () -> read(table("sort,age", i -> "k" + i % 3 + "," + (20 + i % 25))),
        "'sort' or in column 'age'");
    assertThat(account(table("n,sort", i -> i % 2 + "," + i % 25))).startsWith("label: 'sort'");
    IntFunction<String> numpy = i -> measured(i) + "," + (10 + i % 30) / 10.0 + "00e+01";
    assertThat(account(table("x,label", numpy))).startsWith("label: 'label'");
  }

  @Test
  void aColumnThatFollowsTheRowsIsLeftOutWhateverItsName() throws IOException {
    assertThat(account(sorted("index", i -> i))).endsWith("'index' (it counts the rows)");
    assertThat(account(sorted("q", i -> 500 - i))).endsWith("'q' (it counts the rows)");
    assertThat(account(sorted("q", i -> i * 7 % ROWS))).endsWith("'q' (it counts the rows)");
    assertThat(account(sorted("q", i -> i + i / 20))).endsWith("'q' (it counts the rows)");
    assertThat(account(sorted("Row", i -> i % 30))).endsWith("'Row' (it counts the rows)");
    assertThat(account(sorted("user_id", i -> i * i))).contains("an id that does not repeat");
    assertThat(account(sorted("q", i -> "AB" + i))).contains("its words do not repeat");
    assertThat(account(sorted("millis", i -> i * 20.5))).contains("it is a clock");
    assertThat(account(sorted("q", i -> LocalDate.ofEpochDay(i)))).contains("it is a clock");
    assertThat(account(sorted("Remarks", i -> i % 9 == 0 ? "late" : ""))).contains("holds remarks");
    assertThat(account(sorted("q", i -> ""))).endsWith("'q' (it is empty)");
  }

  @Test
  void whatMayBeAClockOrAMeasurementIsRefusedUntilNamed() throws IOException {
    String rising = sorted("q", i -> i * 20.5);
    assertRefused(() -> read(rising), "'q'", "--ignore", "--keep");
    assertRefused(
        () -> read(table("q,x,kind", i -> 10 * i + "," + measured(i) + ",k" + i / 4)), "'q'");
    assertThat(
            account(
                table(
                    "q,x,kind",
                    i -> 10 * i + "," + measured(i) + (i % 29 == 9 ? ",rare" : ",usual"))))
        .endsWith("numbers: 'q', 'x'");
    assertThat(read(rising, ColumnChoices.NONE.keeping(List.of("q"))).schema().names())
        .containsExactly("q", "x");
  }

  @Test
  void aMeasurementIsNeverDroppedForItsName() throws IOException {
    for (String name : List.of("Id", "index", "time", "name")) {
      assertThat(read(sorted(name, i -> measured(i + 5))).schema().roles().names(Role.NUMBER))
          .containsExactly(name, "x");
    }
    assertThat(account(sorted("serial_errors", i -> i * 37 % 101))).doesNotContain("left out");
    assertThat(account(sorted("product_id", i -> i % 4))).endsWith("words: 'product_id'");
    assertThat(account(sorted("hour", i -> i % 24))).endsWith("numbers: 'hour', 'x'");
  }

  @Test
  void theGroupFillsEachExampleAndIsNoFeature() throws IOException {
    VectorTable table =
        read("who,x,kind\n07,1,a\n7,2,b\n", ColumnChoices.NONE.with(Role.GROUP, "who"));
    assertThat(table.examples()).extracting(Example::group).containsExactly("07", "7");
    assertThat(table.schema().names()).containsExactly("x");
  }

  @Test
  void cellsAreTypedAndRecognitionFollowsTheAccount() throws IOException {
    VectorTable table =
        read(
            """
            id,size,plan,doors,paid,seen,kind
            1,1.5,none,2,true,31/01/2024,a
            2,NA,gold,more,false,01/02/2024 06:30,b
            3,,?,More,TRUE,,a
            """);
    assertThat(table.rows().get(1).input().cells())
        .containsExactly(Double.NaN, "gold", "more", "false", LocalDateTime.of(2024, 2, 1, 6, 30));
    assertThat(table.schema().words(1)).containsExactly("gold", "none");
    assertThatIllegalArgumentException().isThrownBy(table::examples).withMessageContaining("plan");
    assertThat(
            items(
                """
                seen,paid,doors,plan,size
                02/01/1970,TRUE,2.0,none,3
                ,NA,9,tin,
                12/31/1970,true,2,none,3
                """,
                table.schema()))
        .satisfiesExactly(
            row -> assertThat(row).isEqualTo("[3.0, 1.0, 0.0, 1.0, 86400.0]"),
            row -> assertThat(row).isEqualTo("[NaN, -1.0, -1.0, NaN, NaN]"),
            row -> assertThat(row).contains("'12/31/1970' is not a date as in training"));
    assertThat(items("9,3,gold,2,false,1970-01-01,b\n", table.schema()))
        .containsExactly("[3.0, 0.0, 0.0, 0.0, 0.0]b");
  }

  @Test
  void aTypeInDoubtIsRefusedByName() throws IOException {
    String spoilt = sorted("q", i -> i == 50 ? "12kg" : measured(i));
    assertRefused(() -> read(spoilt), "t.csv:52", "'q'", "'12kg' is not a number", "--as-words");
    assertThat(read(spoilt, ColumnChoices.NONE.with(Role.WORD, "q")).schema().words(0))
        .contains("12kg", "0.25");
    assertRefused(() -> read(sorted("q", i -> "$" + i % 20)), "'$0' is a number with a unit");
    assertRefused(() -> read(sorted("q", i -> "01/0" + (1 + i % 9) + "/2024")), "day or the month");
  }

  @Test
  void aTableOfWordsKeepsItsFirstRowAndArffDeclaresItsWords() throws IOException {
    assertThat(read("y,n,left\nn,n,right\ny,y,left\n").coded()).hasSize(3);
    assertThat(read("tax,war,party\nn,n,right\ny,y,left\n").coded()).hasSize(2);
    String arff = "@attribute zone {1,2}\n@attribute kind {a,b}\n@data\n2,a\n1,b\n";
    assertThat(VectorFiles.labelled(write("t.arff", arff)).schema().words(0))
        .containsExactly("1", "2");
  }
}
