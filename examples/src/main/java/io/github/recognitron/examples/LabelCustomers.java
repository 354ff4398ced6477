package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.TableRow;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Learns from a table of words, numbers, dates and empty cells, and says why a row got its label.
 */
public final class LabelCustomers {
  private LabelCustomers() {}

  /** Runs the example. */
  public static void main(String[] args) {
    Random random = new Random(1);
    List<Example<TableRow>> rows = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      String plan = List.of("basic", "family", "business").get(random.nextInt(3));
      int calls = random.nextInt(10);
      LocalDate joined = LocalDate.of(2022, 1, 1).plusDays(random.nextInt(700));
      TableRow row =
          TableRow.of(Map.of("plan", plan, "calls", calls, "joined", i % 9 == 0 ? "" : joined));
      rows.add(Example.of(row, plan.equals("basic") && calls > 4 ? "leaves" : "stays"));
    }

    VectorRecognizer churn = Recognizers.tables().train(rows);
    TableRow customer =
        TableRow.of(Map.of("plan", "basic", "calls", 7, "joined", LocalDate.of(2023, 5, 2)));
    churn.recognize(customer).explain().forEach(System.out::println);
    System.out.println(churn.importances());
  }
}
