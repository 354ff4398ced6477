package io.github.recognitron.sdk;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Symbols;
import java.util.List;

/**
 * Labels strings of equal or unequal length, whether the evidence lies in positions or in shape. It
 * compares a string with stored examples, in the {@link StringView}s that did best on those.
 */
public final class SymbolRecognizer extends Classifier<String, Symbols> {
  /** The most symbols in one string. */
  public static final int LONGEST = 100_000;

  /** What one symbol of a text is. */
  public enum Unit {
    /** A code point, white space included. */
    CHARACTER,
    /** A run of characters between white space. */
    WORD;

    Symbols split(String text) {
      Symbols symbols = this == WORD ? Symbols.words(text) : Symbols.characters(text);
      Require.that(
          symbols.size() <= LONGEST,
          "the string has %d symbols, and the limit is %d",
          symbols.size(),
          LONGEST);
      return symbols;
    }
  }

  private final Unit unit;
  private final StringScorer scorer;

  SymbolRecognizer(Assembly<Symbols> assembly, Unit unit, StringScorer scorer) {
    super(assembly);
    this.unit = unit;
    this.scorer = scorer;
  }

  /** Returns the ways of comparing strings that training chose, the most useful first. */
  public List<StringView> views() {
    return scorer.views();
  }

  @Override
  public Symbols encode(String input) {
    return unit.split(input);
  }

  @Override
  protected List<Match> nearest(Symbols model, int count) {
    return scorer.nearest(model, count);
  }

  @Override
  public SymbolRecognizer withRefusalRate(double share) {
    return new SymbolRecognizer(assembly().withRefusalRate(share), unit, scorer);
  }

  @Override
  public String partName() {
    return "symbols";
  }

  @Override
  public void save(PartWriter out) {
    assembly().save(out);
    out.writeEnum(unit).write(scorer);
  }

  static SymbolRecognizer read(PartReader in) {
    return new SymbolRecognizer(
        Assembly.read(in), in.readEnum(Unit.class), in.read(StringScorer.class));
  }
}
