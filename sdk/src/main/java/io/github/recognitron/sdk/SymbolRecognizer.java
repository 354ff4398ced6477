package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.grammars.views.StringScorer;
import io.github.recognitron.grammars.views.StringView;
import io.github.recognitron.grammars.views.ViewScorer;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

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

  /** None if another scorer was chosen. */
  private final @Nullable StringScorer scorer;

  private SymbolRecognizer(Assembly<Symbols> assembly, Unit unit, @Nullable StringScorer scorer) {
    super(assembly);
    this.unit = unit;
    this.scorer = scorer;
  }

  static SymbolRecognizer train(
      Unit unit, List<Example<String>> examples, Pipeline<Symbols> pipeline, Job job) {
    TrainingSet<Symbols> strings = TrainingSet.of(examples).map(unit::split, job);
    for (List<Integer> own : strings.byCategory()) {
      Require.that(
          own.stream().anyMatch(i -> strings.input(i).size() > 0),
          "every string of '%s' is empty",
          strings.example(own.get(0)).label());
    }
    AtomicReference<@Nullable StringScorer> views = new AtomicReference<>();
    Scorer<Symbols> usual =
        (models, work) -> {
          Fit<Symbols> fit = new ViewScorer(LeastSquares::overKernel).fit(models, work);
          views.set((StringScorer) fit.discriminant());
          return fit;
        };
    return new SymbolRecognizer(
        pipeline.fit(Symbols.space(), new IdentityOperator<>(), strings, usual, job),
        unit,
        views.get());
  }

  /** Returns the views that training chose, the most useful first; none under another scorer. */
  public List<StringView> views() {
    return scorer == null ? List.of() : scorer.views();
  }

  @Override
  public Symbols encode(String input) {
    return unit.split(input);
  }

  @Override
  protected List<Match> nearest(Symbols model, int count) {
    return scorer == null
        ? List.of()
        : Match.nearest(scorer.examples(), scorer.distances(model), count);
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
    out.writeEnum(unit).writeList(scorer == null ? List.of() : List.of(scorer));
  }

  static SymbolRecognizer read(PartReader in) {
    Assembly<Symbols> assembly = Assembly.read(in);
    Unit unit = in.readEnum(Unit.class);
    List<StringScorer> scorers =
        in.version() < 2
            ? List.of(in.<StringScorer>read(StringScorer.class))
            : in.readList(StringScorer.class);
    return new SymbolRecognizer(assembly, unit, scorers.isEmpty() ? null : scorers.get(0));
  }
}
