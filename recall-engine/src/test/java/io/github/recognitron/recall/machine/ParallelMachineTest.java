package io.github.recognitron.recall.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The theorems and example languages of Isomichi's §2. */
class ParallelMachineTest {
  /** Every string of 0s and 1s up to a length. */
  private static List<String> strings(int longest) {
    return IntStream.range(1, 2 << longest)
        .mapToObj(n -> Integer.toBinaryString(n).substring(1))
        .toList();
  }

  /** Signal s passes excitation on when the symbol is s, and blocks it otherwise. */
  private static List<double[]> signals(String string, double pass, double block) {
    return string
        .chars()
        .mapToObj(c -> c == '0' ? new double[] {pass, block} : new double[] {block, pass})
        .toList();
  }

  private static long count(String string, char symbol) {
    return string.chars().filter(c -> c == symbol).count();
  }

  /** A full machine of three elements with random values in (0, 1), each put through a map. */
  private static double randomOutput(
      long seed, Algebra algebra, DoubleUnaryOperator map, boolean mixed) {
    Random random = new Random(seed);
    DoubleSupplier value = () -> map.applyAsDouble(random.nextDouble(0.01, 1));
    ParallelMachine.Builder builder = ParallelMachine.builder(algebra);
    IntStream.range(0, 3).forEach(element -> builder.element(value.getAsDouble()));
    for (int link = 0; link < 12; link++) {
      builder.link(link / 3 - 1, link % 3, value.getAsDouble(), link % 2);
    }
    if (mixed) {
      builder.contrary(0);
    }
    ParallelMachine.Run run = builder.output(1).output(2).build().start();
    for (int step = 0; step < 5; step++) {
      run.step(new double[] {value.getAsDouble(), value.getAsDouble()});
    }
    return run.output();
  }

  private static void assertIsomorphic(
      long seed, Algebra from, Algebra to, DoubleUnaryOperator map) {
    for (boolean mixed : new boolean[] {false, true}) {
      assertThat(randomOutput(seed, to, map, mixed))
          .isCloseTo(
              map.applyAsDouble(randomOutput(seed, from, x -> x, mixed)), withinPercentage(1e-7));
    }
  }

  @Property(seed = "1")
  void theoremOneMachinesAreIsomorphic(@ForAll long seed) {
    assertIsomorphic(seed, Algebra.MAX_PRODUCT, Algebra.MAX_SUM, Math::log);
    assertIsomorphic(seed, Algebra.MAX_PRODUCT, Algebra.MIN_SUM, x -> -Math.log(x));
    assertIsomorphic(seed, Algebra.MAX_PRODUCT, Algebra.MIN_PRODUCT, x -> 1 / x);
    assertIsomorphic(seed, Algebra.MAX_SUM, Algebra.MIN_PRODUCT, x -> Math.exp(-x));
    assertIsomorphic(seed, Algebra.MAX_MIN, Algebra.MIN_MAX, x -> 1 / x);
    assertIsomorphic(seed, Algebra.MAX_MIN, Algebra.MAX_MIN, Math::log);
  }

  @Test
  void theMixedFormTakesTheWorstOfferWhereAsked() {
    ParallelMachine.Builder builder = ParallelMachine.builder(Algebra.MAX_SUM);
    int best = builder.element(3);
    int worst = builder.element(5);
    builder
        .link(best, best, 0, 0)
        .link(worst, best, 0, 0)
        .link(best, worst, 0, 0)
        .link(worst, worst, 0, 0);
    ParallelMachine.Run run = builder.contrary(worst).build().start();

    run.step(new double[] {10});

    assertThat(List.of(run.excitation(best), run.excitation(worst))).containsExactly(15.0, 13.0);
    assertThat(List.of(run.source(best), run.source(worst))).containsExactly(worst, best);
  }

  @ParameterizedTest
  @CsvSource({"MAX_MIN,1,0", "MIN_MAX,0,1", "MAX_PRODUCT,1,0", "MIN_SUM,0,Infinity"})
  void theoremTwoTwoValuesMakeAFiniteAutomaton(Algebra algebra, double on, double off) {
    ParallelMachine.Builder builder = ParallelMachine.builder(algebra);
    int any = builder.element(on);
    int sawOne = builder.element(off);
    int done = builder.element(off);
    builder.link(any, any, on, 0).link(any, any, on, 1).link(any, sawOne, on, 1);
    ParallelMachine machine =
        builder.link(sawOne, done, on, 0).link(sawOne, done, on, 1).output(done).build();

    for (String string : strings(7)) {
      assertThat(machine.accepts(signals(string, on, off), on))
          .as(string)
          .isEqualTo(string.matches(".*1."));
    }
  }

  @Test
  void theoremFiveOneElementWeighsZerosAgainstOnes() {
    ParallelMachine.Builder builder = ParallelMachine.builder(Algebra.MAX_PRODUCT);
    int only = builder.element(1);
    ParallelMachine machine =
        builder.link(only, only, 2, 0).link(only, only, 1 / 3.0, 1).output(only).build();

    for (String string : strings(9)) {
      assertThat(machine.accepts(signals(string, 1, 0), 1))
          .isEqualTo(
              (double) count(string, '0')
                  >= (double) count(string, '1') * Math.log(3) / Math.log(2));
    }
  }

  /**
   * Accepts alternating runs that start with 0s, each symbol of a run multiplying by its weight.
   */
  private static boolean acceptsRuns(String string, double... weights) {
    ParallelMachine.Builder builder = ParallelMachine.builder(Algebra.MAX_PRODUCT);
    int before = builder.element(1);
    for (int run = 0; run < weights.length; run++) {
      int element = builder.element();
      builder
          .link(before, element, weights[run], run % 2)
          .link(element, element, weights[run], run % 2);
      before = element;
    }
    return builder.output(before).build().accepts(signals(string, 1, 0), 1);
  }

  @Test
  void exampleOneIsContextFree() {
    for (String string : strings(9)) {
      assertThat(acceptsRuns(string, 2, 0.5))
          .isEqualTo(string.matches("0+1+") && count(string, '0') >= count(string, '1'));
    }
  }

  @Test
  void exampleTwoIsContextSensitiveAndTakesTwoMachines() {
    for (String string : strings(10)) {
      long ones = count(string, '1');
      assertThat(acceptsRuns(string, 2, 0.5, 1) && acceptsRuns(string, 1, 2, 0.5))
          .isEqualTo(
              string.matches("0+1+0+")
                  && string.indexOf('1') >= ones
                  && ones >= string.length() - 1 - string.lastIndexOf('1'));
    }
  }
}
