package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Recognises each vector of a series together with its two neighbours, as a triple of categories,
 * and keeps the centre (Suzuki, 3.56-3.68). The mean pattern stands in for a neighbour beyond
 * either end. Immutable.
 *
 * <p>A triple is three vectors end to end. Build an engine over {@link #categories}, with a T that
 * treats the three apart (3.64), and pass it to {@link #recognize}.
 */
public final class Triples implements Part {
  /** Every triple of 64 categories. */
  private static final int MOST_TRIPLES = 1 << 18;

  private final Subcategories<float[]> triples;
  private final float[] mean;

  private Triples(Subcategories<float[]> triples, float[] mean) {
    Require.finite(mean, "the mean pattern's value");
    triples.categories().prototypes().forEach(new VectorSpace(3 * mean.length)::check);
    this.triples = triples;
    this.mean = mean;
  }

  /** Returns all |J|³ triples, with the products of the priors. */
  public static Triples all(Categories<float[]> categories) {
    Require.that(
        Math.pow(categories.size(), 3) <= MOST_TRIPLES,
        "%d categories make too many triples: keep those that occur",
        categories.size());
    Map<List<Integer>, Double> weights = new HashMap<>();
    int size = categories.size();
    for (int k = 0; k < size * size * size; k++) {
      List<Integer> triple = List.of(k / size / size, k / size % size, k % size);
      weights.put(
          triple, triple.stream().mapToDouble(categories::prior).reduce(1, (a, b) -> a * b));
    }
    return of(categories, weights);
  }

  /**
   * Returns the triples that occur in some series of labels, with priors in proportion to their
   * counts. Leaving out the others is what lets neighbours correct a doubtful centre.
   */
  public static Triples occurring(
      Categories<float[]> categories, List<? extends List<String>> series) {
    Map<List<Integer>, Double> counts = new HashMap<>();
    for (List<String> labels : series) {
      List<Integer> numbers = labels.stream().map(categories.labels()::indexOf).toList();
      if (numbers.contains(-1)) {
        throw Require.failure("'%s' is not one of the categories", labels.get(numbers.indexOf(-1)));
      }
      for (int t = 0; t + 3 <= numbers.size(); t++) {
        counts.merge(numbers.subList(t, t + 3), 1.0, Double::sum);
      }
    }
    Require.that(!counts.isEmpty(), "no series has three labels");
    return of(categories, counts);
  }

  private static Triples of(Categories<float[]> categories, Map<List<Integer>, Double> weights) {
    float[] mean = Prototypes.mean(new VectorSpace(categories.prototype(0).length), categories);
    Function<List<Integer>, String> name =
        triple -> label(triple.stream().map(categories::label).toList());
    // In the order in which a training set numbers them, so that a net's outputs line up.
    var entries =
        weights.entrySet().stream()
            .sorted(Comparator.comparing(entry -> name.apply(entry.getKey())))
            .toList();
    List<List<Integer>> kept = entries.stream().map(Map.Entry::getKey).toList();
    Categories<float[]> triples =
        Categories.of(
            kept.stream().map(name).toList(),
            kept.stream()
                .map(triple -> around(triple.stream().map(categories::prototype).toList(), 1, mean))
                .toList(),
            entries.stream().mapToDouble(Map.Entry::getValue).toArray());
    return new Triples(
        Subcategories.of(
            triples, kept.stream().map(triple -> categories.label(triple.get(1))).toList()),
        mean);
  }

  private static String label(List<String> triple) {
    return "⟨" + String.join(", ", triple) + "⟩";
  }

  private static float[] around(List<float[]> series, int centre, float[] mean) {
    float[] triple = new float[3 * mean.length];
    for (int k = 0; k < 3; k++) {
      int t = centre + k - 1;
      float[] member = t >= 0 && t < series.size() ? series.get(t) : mean;
      if (member.length != mean.length) {
        throw Require.failure(
            "pattern %d has %d values, not %d", t + 1, member.length, mean.length);
      }
      System.arraycopy(member, 0, triple, k * mean.length, mean.length);
    }
    return triple;
  }

  /** Returns the triples as categories, each with its three prototypes end to end (3.60). */
  public Categories<float[]> categories() {
    return triples.categories();
  }

  /** Returns the triple around each pattern of a series. */
  public List<float[]> patterns(List<float[]> series) {
    return IntStream.range(0, series.size()).mapToObj(t -> around(series, t, mean)).toList();
  }

  /**
   * Returns an example for each pattern that has both neighbours, to train a net on (3.67, 3.68).
   */
  public List<Example<float[]>> examples(List<float[]> series, List<String> labels) {
    Require.that(
        series.size() == labels.size(),
        "%d patterns and %d labels do not pair up",
        series.size(),
        labels.size());
    return IntStream.range(1, series.size() - 1)
        .mapToObj(t -> Example.of(around(series, t, mean), label(labels.subList(t - 1, t + 2))))
        .toList();
  }

  /** Returns the centre of the triple that the engine recalls around each pattern. */
  public List<Subcategories.Merged> recognize(RecallEngine<float[]> engine, List<float[]> series) {
    return engine.recallAll(patterns(series)).stream().map(triples::merge).toList();
  }

  @Override
  public String partName() {
    return "triples";
  }

  @Override
  public void save(PartWriter out) {
    out.write(triples).write(mean);
  }

  static Triples read(PartReader in) {
    return new Triples(in.read(Subcategories.class), in.read(float[].class));
  }
}
