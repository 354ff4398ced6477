package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Vectors;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A call to time, and how to put its result as numbers to compare, which is not timed. */
record Work<R>(Callable<R> call, Function<R, double[]> answer) {
  /** Builds the input, outside the timing. */
  @FunctionalInterface
  interface Setup {
    Work<?> prepare(Workspace space) throws IOException;
  }

  /** Returns work whose answer is one figure. */
  static <R> Work<R> scored(Callable<R> call, ToDoubleFunction<R> figure) {
    return new Work<>(call, result -> new double[] {figure.applyAsDouble(result)});
  }

  static double[] flat(float[][] rows) {
    return Stream.of(rows).flatMapToDouble(row -> DoubleStream.of(Vectors.widen(row))).toArray();
  }
}
