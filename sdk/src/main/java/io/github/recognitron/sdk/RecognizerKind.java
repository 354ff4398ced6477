package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.function.Supplier;

/**
 * A ready-made recogniser that gives each input one label, as the command line and Spark know it.
 * Spark reads a column by the type of input, so a kind that is listed here needs nothing there.
 *
 * @param name what users call it, which is also its models' part name
 * @param trainer gives its trainer, with the usual settings
 * @param <I> the type of input
 * @param <M> the type of recogniser
 */
public record RecognizerKind<I, M extends Classifier<I, ?>>(
    String name, Class<I> input, Class<M> type, Supplier<Trainer<Example<I>, M>> trainer) {
  private static final List<RecognizerKind<?, ?>> ALL =
      List.of(
          new RecognizerKind<>(
              "vectors", double[].class, VectorRecognizer.class, Recognizers::vectors),
          new RecognizerKind<>(
              "series", double[][].class, SeriesRecognizer.class, Recognizers::series),
          new RecognizerKind<>("words", Audio.class, WordRecognizer.class, Recognizers::words),
          new RecognizerKind<>("images", Picture.class, ImageRecognizer.class, Recognizers::images),
          new RecognizerKind<>(
              "symbols", String.class, SymbolRecognizer.class, Recognizers::symbols),
          new RecognizerKind<>("texts", String.class, TextRecognizer.class, Recognizers::texts));

  /** Returns every kind. */
  public static List<RecognizerKind<?, ?>> all() {
    return ALL;
  }

  /** Returns every kind's name. */
  public static List<String> names() {
    return ALL.stream().map(RecognizerKind::name).toList();
  }

  /** Returns the kind of a name, or refuses it with the names that there are. */
  public static RecognizerKind<?, ?> named(String name) {
    Require.that(names().contains(name), "the kind must be one of %s, not '%s'", names(), name);
    return ALL.get(names().indexOf(name));
  }

  /** Returns the kind whose models have a type. */
  public static RecognizerKind<?, ?> of(Class<?> type) {
    return ALL.stream()
        .filter(kind -> kind.type == type)
        .findFirst()
        .orElseThrow(() -> Require.failure("%s is no ready-made kind", type.getName()));
  }
}
