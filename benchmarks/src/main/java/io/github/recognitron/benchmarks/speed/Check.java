package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Compares the answers to a row: ours first, and the peer's last. */
@FunctionalInterface
interface Check {
  /**
   * Returns the words for the table.
   *
   * @throws IllegalArgumentException if answers that should agree do not
   */
  String describe(List<List<Double>> answers);

  /** For learners, whose answers differ by design. */
  static Check accuracy() {
    return figure("accuracy", Markdown::percent);
  }

  /** Shows each side's one whole number. */
  static Check count(String name) {
    return figure(name, count -> String.valueOf(count.intValue()));
  }

  /** Shows each side's one figure. */
  static Check figure(String name, Function<Double, String> format) {
    return answers ->
        name
            + " "
            + answers.stream()
                .filter(answer -> !answer.isEmpty())
                .map(answer -> format.apply(answer.get(0)))
                .collect(Collectors.joining(" / "));
  }

  /** Requires each answer to differ from the last by at most this share of its Euclidean norm. */
  static Check within(double tolerance) {
    return answers -> {
      List<Double> reference = answers.get(answers.size() - 1);
      double worst = 0;
      for (List<Double> answer : answers) {
        Require.that(
            !answer.isEmpty() && answer.size() == reference.size(),
            "the answers have %d and %d values",
            answer.size(),
            reference.size());
        worst = Math.max(worst, difference(answer, reference));
      }
      Require.that(
          worst <= tolerance, "the answers differ by %.1e, more than %.0e", worst, tolerance);
      return worst == 0 ? "equal" : String.format(Locale.ROOT, "agree to %.0e", worst);
    };
  }

  private static double difference(List<Double> answer, List<Double> reference) {
    double gaps = 0;
    double norm = Double.MIN_NORMAL;
    for (int i = 0; i < answer.size(); i++) {
      gaps += Math.pow(answer.get(i) - reference.get(i), 2);
      norm += Math.pow(reference.get(i), 2);
    }
    return Math.sqrt(gaps / norm);
  }
}
