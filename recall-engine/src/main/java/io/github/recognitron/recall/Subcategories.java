package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Categories that recall tells apart, but that are merged in its answer: several prototypes under
 * one label (Suzuki, §4.2), or {@link Triples} with one centre. Immutable.
 *
 * <p>Build an engine over {@link #categories}, and pass what it recalls to {@link #merge}.
 *
 * @param <P> the type of pattern
 */
public final class Subcategories<P> implements Part {
  private final Categories<P> categories;
  private final List<String> owners;

  private Subcategories(Categories<P> categories, List<String> owners) {
    Require.that(
        owners.size() == categories.size(),
        "%d labels do not fit %d subcategories",
        owners.size(),
        categories.size());
    this.categories = categories;
    this.owners = List.copyOf(owners);
  }

  /**
   * Returns the categories, each to be reported under the label at its position in {@code owners}.
   */
  public static <P> Subcategories<P> of(Categories<P> categories, List<String> owners) {
    return new Subcategories<>(categories, owners);
  }

  /** Extends the prototypes away from their mean pattern (4.24). */
  public static Subcategories<float[]> extended(Categories<float[]> categories, double expansion) {
    VectorSpace space = new VectorSpace(categories.prototype(0).length);
    return extended(categories, expansion, Prototypes.mean(space, categories));
  }

  /**
   * Gives each category a second prototype ζ + ε(ω<sub>j</sub> − ζ), for patterns that are deformed
   * away from the centre ζ (4.20-4.22). The new categories follow the old, with a prime after their
   * labels.
   *
   * @param expansion ε, above 1
   */
  public static Subcategories<float[]> extended(
      Categories<float[]> categories, double expansion, float[] centre) {
    Require.that(
        expansion > 1 && Double.isFinite(expansion),
        "the expansion must be above 1, not %s",
        expansion);
    VectorSpace space = new VectorSpace(centre.length);
    space.check(centre);
    categories.prototypes().forEach(space::check);
    Set<String> labels = new LinkedHashSet<>(categories.labels());
    List<float[]> prototypes = new ArrayList<>(categories.prototypes());
    for (int j = 0; j < categories.size(); j++) {
      String label = categories.label(j);
      while (!labels.add(label)) {
        label += "′";
      }
      prototypes.add(
          space.blend(
              List.of(centre, categories.prototype(j)), new double[] {1 - expansion, expansion}));
    }
    int[] owners = IntStream.range(0, prototypes.size()).map(k -> k % categories.size()).toArray();
    double[] priors = Arrays.stream(owners).mapToDouble(categories::prior).toArray();
    return of(
        Categories.of(List.copyOf(labels), prototypes, priors),
        Arrays.stream(owners).mapToObj(categories::label).toList());
  }

  /** Returns the subcategories, to build a measure from. */
  public Categories<P> categories() {
    return categories;
  }

  /** Merges a recall over the subcategories. A tie within one label is no longer ambiguous. */
  public Merged merge(Recall<P> recall) {
    Require.that(
        recall.categories().labels().equals(categories.labels()),
        "the recall is over other categories than these");
    String bestGuess = owners.get(recall.bestGuess());
    double similarity = 0;
    for (int k = 0; k < owners.size(); k++) {
      similarity += owners.get(k).equals(bestGuess) ? recall.evidence().get(k) : 0;
    }
    return new Merged(
        recall.survivors().stream().mapToObj(owners::get).distinct().toList(),
        bestGuess,
        similarity);
  }

  @Override
  public String partName() {
    return "subcategories";
  }

  @Override
  public void save(PartWriter out) {
    out.write(categories).writeList(owners);
  }

  static Subcategories<Object> read(PartReader in) {
    return new Subcategories<Object>(in.read(Categories.class), in.readList(String.class));
  }

  /**
   * A recall in terms of the merged labels.
   *
   * @param survivors the labels that recall ended on: one, several or none
   * @param bestGuess the label of the most likely subcategory, whatever the outcome
   * @param similarity the evidence for that label, summed over its subcategories
   */
  public record Merged(List<String> survivors, String bestGuess, double similarity) {
    /** Returns the label, if recall ended on one. */
    public Optional<String> label() {
      return survivors.size() == 1 ? Optional.of(bestGuess) : Optional.empty();
    }
  }
}
