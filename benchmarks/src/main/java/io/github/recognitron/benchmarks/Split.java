package io.github.recognitron.benchmarks;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Recognition;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Examples to train on, and others to test on. */
public record Split<I>(String name, List<Example<I>> train, List<Example<I>> test) {
  /** Returns the inputs to test on. */
  public List<I> queries() {
    return test.stream().map(Example::input).toList();
  }

  /** Returns the labels of the training examples, sorted. */
  public List<String> labels() {
    return train.stream().map(Example::label).distinct().sorted().toList();
  }

  /** Returns the share of the test examples whose result gives their label. */
  public <R> double accuracy(List<R> results, Function<R, String> label) {
    return IntStream.range(0, test.size())
            .filter(i -> label.apply(results.get(i)).equals(test.get(i).label()))
            .count()
        / (double) test.size();
  }

  /** Returns the share of the test examples whose best guess is right. */
  public <P> double accuracy(List<Recognition<P>> results) {
    return accuracy(results, Recognition::bestGuess);
  }

  /** Returns this split with each input converted. */
  public <R> Split<R> map(Function<I, R> convert) {
    Function<Example<I>, Example<R>> each =
        e -> new Example<>(convert.apply(e.input()), e.label(), e.name());
    return new Split<>(name, train.stream().map(each).toList(), test.stream().map(each).toList());
  }
}
