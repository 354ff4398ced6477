package io.github.recognitron.grammars.views;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A learned discriminant of strings, with examples to judge fit by. The misfit is how little a
 * string's short runs overlap those of the closest example: 0 for the same, and 1 for none shared.
 * The learned views cannot say that, as they may look at one position alone.
 */
public final class StringScorer implements Discriminant<Symbols>, Part {
  private static final double ROUNDING = 1e-6;

  private final Discriminant<Symbols> learned;
  private final StringResemblance resemblance;
  private final List<Example<Symbols>> examples;
  private final Function<Symbols, double[]> overlaps;

  /** Made at first use, as only explanations need it. */
  private volatile @Nullable FeatureMap<Symbols> resemblances;

  StringScorer(
      Discriminant<Symbols> learned,
      StringResemblance resemblance,
      List<Example<Symbols>> examples) {
    Require.that(!examples.isEmpty(), "there are no stored strings");
    this.learned = learned;
    this.resemblance = resemblance;
    this.examples = List.copyOf(examples);
    this.overlaps = resemblance.lens().overlaps(strings());
  }

  private List<Symbols> strings() {
    return examples.stream().map(Example::input).toList();
  }

  /** Returns the ways in which it compares strings, the most useful first. */
  public List<StringView> views() {
    return resemblance.views().stream().map(StringResemblance.Scaled::view).toList();
  }

  @Override
  public Scores score(Symbols model, CategorySet among) {
    return learned.score(model, among).withMisfit(misfit(model, example -> false));
  }

  /** Returns a string's misfit to the stored examples, but for some. */
  double misfit(Symbols string, IntPredicate leftOut) {
    double[] cosines = overlaps.apply(string);
    Arrays.setAll(cosines, example -> leftOut.test(example) ? 0 : cosines[example]);
    double misfit = 1 - cosines[Vectors.argMax(cosines)];
    return misfit < ROUNDING ? 0 : misfit;
  }

  /** Returns the stored examples. */
  public List<Example<Symbols>> examples() {
    return examples;
  }

  /** Returns how far a string is from each stored example in the chosen views, from 0 to 1. */
  public double[] distances(Symbols model) {
    FeatureMap<Symbols> known = resemblances;
    if (known == null) {
      known = resemblance.to(strings());
      resemblances = known;
    }
    float[] row = known.features(model);
    return IntStream.range(0, row.length).mapToDouble(i -> Math.max(0, 1 - row[i])).toArray();
  }

  @Override
  public String partName() {
    return "string-scorer";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(examples.size());
    examples.forEach(each -> out.write(each.input()).write(each.label()).write(each.name()));
    out.write(learned).write(resemblance);
  }

  /** Reads what {@link #save} wrote. */
  public static StringScorer read(PartReader in) {
    List<Example<Symbols>> examples = new ArrayList<>();
    for (int i = in.readInt(); i > 0; i--) {
      examples.add(
          new Example<>(in.read(Symbols.class), in.read(String.class), in.read(String.class)));
    }
    return new StringScorer(
        in.read(Discriminant.class), in.read(StringResemblance.class), examples);
  }
}
