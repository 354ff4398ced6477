package io.github.recognitron.cli;

import java.util.function.Function;
import java.util.function.Predicate;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converters for options whose numbers have a range. */
final class Numbers {
  private Numbers() {}

  /** Between 0 and 1, and neither of them. */
  static final class Probability implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return checked(text, Double::valueOf, p -> p > 0 && p < 1, "a number between 0 and 1");
    }
  }

  /** From 0 to 1. */
  static final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return checked(text, Double::valueOf, s -> s >= 0 && s <= 1, "a number from 0 to 1");
    }
  }

  /** Above 0. */
  static final class Positive implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return checked(text, Double::valueOf, n -> n > 0, "a positive number");
    }
  }

  /** 0 or more. */
  static final class NotNegative implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return checked(text, Double::valueOf, n -> n >= 0, "0 or more");
    }
  }

  /** 1, 2, 3 and so on. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return checked(text, Integer::valueOf, n -> n > 0, "a positive whole number");
    }
  }

  private static <T> T checked(
      String text, Function<String, T> parser, Predicate<T> test, String range) {
    try {
      T number = parser.apply(text);
      if (test.test(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Refused below, in the same words as a number out of range.
    }
    throw new TypeConversionException("expected " + range + ", not '" + text + "'");
  }
}
