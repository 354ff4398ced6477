package io.github.recognitron.sdk;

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
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A learned discriminant of strings, with examples to judge fit by. The misfit is how little a
 * string's short runs overlap those of the closest example: 0 for the same, and 1 for none shared.
 * The learned views cannot say that, as they may look at one position alone.
 */
final class StringScorer implements Discriminant<Symbols>, Part {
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

  List<StringView> views() {
    return resemblance.views().stream().map(StringResemblance.Scaled::view).toList();
  }

  @Override
  public Scores score(Symbols model, CategorySet among) {
    return learned.score(model, among).withMisfit(misfit(overlaps.apply(model)));
  }

  /** Returns the misfit of a stored example to the others. */
  double heldOutMisfit(int example) {
    double[] cosines = overlaps.apply(examples.get(example).input());
    cosines[example] = 0;
    return misfit(cosines);
  }

  private static double misfit(double[] cosines) {
    double misfit = 1 - cosines[Vectors.argMax(cosines)];
    return misfit < ROUNDING ? 0 : misfit;
  }

  List<Match> nearest(Symbols model, int count) {
    FeatureMap<Symbols> known = resemblances;
    if (known == null) {
      known = resemblance.to(strings());
      resemblances = known;
    }
    float[] row = known.features(model);
    return IntStream.range(0, row.length)
        .mapToObj(i -> match(examples.get(i), Math.max(0, 1 - row[i])))
        .sorted(Comparator.comparingDouble(Match::distance))
        .limit(count)
        .toList();
  }

  private static Match match(Example<Symbols> example, double distance) {
    return new Match(example.name(), example.label(), distance, List.of());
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

  static StringScorer read(PartReader in) {
    List<Example<Symbols>> examples = new ArrayList<>();
    for (int i = in.readInt(); i > 0; i--) {
      examples.add(
          new Example<>(in.read(Symbols.class), in.read(String.class), in.read(String.class)));
    }
    return new StringScorer(
        in.read(Discriminant.class), in.read(StringResemblance.class), examples);
  }
}
