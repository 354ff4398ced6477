package io.github.recognitron.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An option of a command, declared beside the code that reads it.
 *
 * @param name its long name, without the dashes
 * @param value what the help calls its value; empty for a flag
 * @param parser throws {@link IllegalArgumentException}, saying what the value must be
 * @param <T> the type of its value
 */
record Option<T>(
    String name, String value, String help, Function<String, T> parser, boolean repeatable) {
  static Option<String> flag(String name, String help) {
    return text(name, "", help);
  }

  static Option<String> text(String name, String value, String help) {
    return new Option<>(name, value, help, text -> text, false);
  }

  static Option<Path> path(String name, String value, String help) {
    return new Option<>(name, value, help, Path::of, false);
  }

  /** Returns an option whose number must pass a test, which {@code range} puts into words. */
  static Option<Double> number(
      String name, String value, String help, String range, DoublePredicate test) {
    return parsed(name, value, help, range, Double::valueOf, number -> test.test(number));
  }

  static Option<Double> probability(String name, String help) {
    return number(name, "P", help, "a number between 0 and 1", p -> p > 0 && p < 1);
  }

  static Option<Long> whole(String name, String help) {
    return parsed(name, "N", help, "a whole number", Long::valueOf, number -> true);
  }

  static Option<Integer> positive(String name, String value, String help) {
    return parsed(name, value, help, "a positive whole number", Integer::valueOf, n -> n > 0);
  }

  private static <T> Option<T> parsed(
      String name,
      String value,
      String help,
      String range,
      Function<String, T> parser,
      Predicate<T> test) {
    Function<String, T> checked =
        text -> {
          try {
            T number = parser.apply(text);
            if (test.test(number)) {
              return number;
            }
          } catch (NumberFormatException e) {
            // Refused below, in the same words as a number out of range.
          }
          throw new IllegalArgumentException("expected " + range + ", not '" + text + "'");
        };
    return new Option<>(name, value, help, checked, false);
  }

  /** Returns an option that names one of the choices, in any letter case. */
  static <E extends Enum<E>> Option<E> choice(String name, String help, E[] choices) {
    return new Option<>(name, "NAME", help, text -> choose(text, choices), false);
  }

  private static <E extends Enum<E>> E choose(String text, E[] choices) {
    for (E choice : choices) {
      if (choice.name().equalsIgnoreCase(text)) {
        return choice;
      }
    }
    String names = Stream.of(choices).map(Output::word).collect(Collectors.joining(", "));
    throw new IllegalArgumentException("expected one of " + names + ", not '" + text + "'");
  }

  /** Returns this option, allowed more than once. */
  Option<T> repeated() {
    return new Option<>(name, value, help, parser, true);
  }

  /** Returns this option taking several values, with commas between them. */
  Option<List<T>> listed() {
    return new Option<>(
        name,
        value + ",...",
        help,
        text -> Stream.of(text.split(",", -1)).map(parser).toList(),
        false);
  }

  T parse(String text) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new Misuse(this + ": " + e.getMessage());
    }
  }

  @Override
  public String toString() {
    return "--" + name;
  }
}
