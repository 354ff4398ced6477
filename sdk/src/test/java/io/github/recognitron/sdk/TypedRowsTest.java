package io.github.recognitron.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.TableRow;
import java.io.IOException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TypedRowsTest {
  private static final List<String> NAMES = List.of("plan", "debt", "noise", "paid", "day");
  private static final LocalDate MONDAY = LocalDate.of(2024, 1, 1);

  private static TableRow row(Object... cells) {
    return TableRow.of(NAMES, Arrays.asList(cells));
  }

  private static List<Example<TableRow>> rows(long seed, Function<List<Object>, Object> rule) {
    Random random = new Random(seed);
    List<Example<TableRow>> rows = new ArrayList<>();
    for (int i = 0; i < 400; i++) {
      Object[] cells = {
        List.of("tin", "gold", "iron").get(random.nextInt(3)),
        random.nextInt(5) == 0 ? Double.NaN : Math.rint(100 * Math.exp(2 * random.nextGaussian())),
        random.nextGaussian(),
        random.nextBoolean(),
        MONDAY.plusDays(random.nextInt(200))
      };
      rows.add(Example.of(row(cells), rule.apply(List.of(cells)).toString()));
    }
    return rows;
  }

  private static String risk(List<Object> cells) {
    double debt = (Double) cells.get(1);
    return Double.isNaN(debt)
        ? "hidden"
        : cells.get(0).equals("tin") && debt > 100 ? "high" : "low";
  }

  private static final VectorRecognizer MODEL =
      Recognizers.tables().train(rows(1, TypedRowsTest::risk));

  private static double accuracy(VectorRecognizer model, List<Example<TableRow>> rows) {
    return model
        .evaluate(rows.stream().map(e -> e.withInput(model.schema().values(e.input()))).toList())
        .accuracy();
  }

  @Test
  void learnsFromWordsASkewedThresholdAndEmptinessAndKeepsTheEncoding() throws IOException {
    VectorRecognizer loaded = Models.reloaded(MODEL, VectorRecognizer.class);

    assertThat(accuracy(loaded, rows(2, TypedRowsTest::risk))).isGreaterThan(0.98);
    TableRow row = row("tin", 900, 0, true, MONDAY);
    assertThat(loaded.recognize(row).explain()).isEqualTo(MODEL.recognize(row).explain());
  }

  @Test
  void theWeekdayIsLearnedAndALaterDateIsNotStrange() {
    VectorRecognizer model =
        Recognizers.tables()
            .train(
                rows(
                    1, c -> ((LocalDate) c.get(4)).getDayOfWeek().compareTo(DayOfWeek.FRIDAY) > 0));

    assertThat(model.recognize(row("tin", 50, 0, true, MONDAY.plusDays(7005))).label())
        .contains("true");
    assertThat(model.recognize(row("tin", 50, 0, true, MONDAY.plusDays(7002))).label())
        .contains("false");
  }

  @Test
  void aColumnOfVeryManyWordsIsLearned() {
    List<Example<TableRow>> rows = new ArrayList<>();
    Random random = new Random(1);
    for (int i = 0; i < 900; i++) {
      TableRow row = TableRow.of(Map.of("town", "town " + i % 150, "x", random.nextGaussian()));
      rows.add(Example.of(row, "zone " + i % 3));
    }

    assertThat(accuracy(Recognizers.tables().train(rows.subList(0, 750)), rows.subList(750, 900)))
        .isGreaterThan(0.97);
  }

  @Test
  void gapsLikeThoseTaughtAreTakenAsTheyAreButCanBeFilledIn() {
    Random random = new Random(1);
    List<Example<double[]>> rows = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      double x = random.nextGaussian();
      double[] row = {x, i % 5 == 0 ? Double.NaN : 10 * x, i % 5 == 1 ? Double.NaN : -x, 2 * x};
      rows.add(Example.of(row, i % 10 < 5 ? "a" : "b"));
    }
    VectorRecognizer model = Recognizers.vectors().train(rows);

    double[] usual = {1, Double.NaN, -1, 2};
    assertThat(model.recognize(usual).replacedShare()).isZero();
    assertThat(model.filledIn(usual)[1]).isBetween(6.0, 12.0);
    assertThat(model.recognize(new double[] {Double.NaN, 10, -1, 2}).replacedShare()).isPositive();
    assertThat(model.recognize(new double[] {1, Double.NaN, Double.NaN, 2}).replacedShare())
        .isPositive();
  }

  @Test
  void aWordNeverSeenIsNoErrorButAWrongTypeOrAnAbsentColumnIs() {
    assertThat(MODEL.recognize(row("lead", 5, 0, "", MONDAY)).bestGuess()).isEqualTo("low");
    assertThatThrownBy(() -> MODEL.recognize(row("tin", "much", 0, true, MONDAY)))
        .hasMessage("column 'debt': 'much' is not a number");
    assertThatThrownBy(() -> MODEL.recognize(TableRow.of(Map.of("plan", "tin"))))
        .hasMessageContaining("lacks the column 'debt'");
  }

  @Test
  void explainsItselfInTheUsersUnits() {
    Recognition<float[]> result = MODEL.recognize(row("tin", 937.5, 0, true, MONDAY));

    assertThat(MODEL.importances().keySet()).startsWith("debt", "plan");
    assertThat(MODEL.importances().get("noise")).isLessThan(0.05);
    assertThat(MODEL.decisiveColumns(result).keySet().stream().limit(2))
        .containsExactlyInAnyOrder("plan", "debt");
    assertThat(result.explain())
        .anyMatch(line -> line.startsWith("because debt is 937.5:"))
        .anyMatch(line -> line.startsWith("because plan is tin:"));
    Match nearest = result.nearest(1).get(0);
    assertThat(nearest.label()).isEqualTo("high");
    assertThat(MODEL.taughtRow(nearest.name()).orElseThrow().cells()).startsWith("tin");
  }

  @TestFactory
  Stream<DynamicTest> treesAloneMeetTheAxioms() {
    List<Example<double[]>> coded =
        rows(1, TypedRowsTest::risk).stream()
            .map(e -> e.withInput(MODEL.schema().values(e.input())))
            .toList();
    VectorRecognizer trees =
        Recognizers.vectors(MODEL.schema()).withScorer(Scorers.boostedTrees()).train(coded);
    return Models.axioms(
            trees.engine(), coded.stream().limit(20).map(e -> trees.encode(e.input())).toList())
        .tests();
  }
}
