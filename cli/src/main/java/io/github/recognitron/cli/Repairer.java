package io.github.recognitron.cli;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Channel;
import io.github.recognitron.grammars.Correction;
import io.github.recognitron.grammars.Corrector;
import io.github.recognitron.grammars.Edit;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Parse;
import io.github.recognitron.grammars.Parser;
import java.text.Normalizer;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Finds all that {@code recognitron parse} says about a string. */
final class Repairer {
  /**
   * What was found.
   *
   * @param distance the fewest edits that make the string a sentence
   * @param logProbability of the string as given, if it is a sentence
   */
  record Result(
      String text, int distance, List<Edit> edits, Parse parse, OptionalDouble logProbability) {}

  private final Parser parser;
  private final Corrector nearest;
  private final @Nullable Corrector likeliest;

  /** Repairs by the fewest edits or, given the share of noise, by the likeliest ones. */
  Repairer(Grammar grammar, @Nullable Double noise) {
    parser = Parser.of(grammar);
    nearest = Corrector.nearest(grammar);
    likeliest =
        noise == null
            ? null
            : Corrector.likeliest(grammar, new Channel(noise / 3, noise / 3, noise / 3));
  }

  /** Makes a letter with an accent one symbol, however it was typed. */
  static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  Result repair(String given) {
    String text = composed(given);
    Correction fewest =
        parser
            .parse(text)
            .map(parse -> new Correction(parse.sentence(), List.of(), parse, 0))
            .orElseGet(() -> correct(nearest, text));
    Correction shown = likeliest == null ? fewest : correct(likeliest, text);
    return new Result(
        given,
        fewest.edits().size(),
        shown.edits(),
        shown.parse(),
        fewest.edits().isEmpty()
            ? OptionalDouble.of(parser.logProbability(text))
            : OptionalDouble.empty());
  }

  private static Correction correct(Corrector corrector, String text) {
    return corrector
        .correct(text)
        .orElseThrow(
            () -> Require.failure("the grammar has no sentence: none of its derivations can end"));
  }
}
