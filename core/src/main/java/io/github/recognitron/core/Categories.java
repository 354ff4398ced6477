package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The categories J, numbered from 0: each has a label, a prototype ω<sub>j</sub> and a prior.
 *
 * @param <P> the type of pattern
 */
public final class Categories<P> implements Part {
  private final List<String> labels;
  private final List<P> prototypes;
  private final double[] priors;
  private final CategorySet all;

  private Categories(List<String> labels, List<P> prototypes, double[] priors) {
    Require.that(!labels.isEmpty(), "at least one category is needed");
    Require.that(
        prototypes.size() == labels.size() && priors.length == labels.size(),
        "%d labels, %d prototypes and %d priors do not pair up",
        labels.size(),
        prototypes.size(),
        priors.length);
    Set<String> seen = new HashSet<>();
    for (int j = 0; j < priors.length; j++) {
      String label = labels.get(j);
      Require.that(seen.add(label), "two categories have the label '%s'", label);
      Require.that(
          priors[j] > 0 && Double.isFinite(priors[j]),
          "the prior of '%s' must be positive, not %s",
          label,
          priors[j]);
    }
    this.labels = List.copyOf(labels);
    this.prototypes = List.copyOf(prototypes);
    this.priors = priors;
    this.all = CategorySet.all(labels.size());
  }

  /** Returns equally likely categories. */
  public static <P> Categories<P> of(List<String> labels, List<P> prototypes) {
    double[] equal = new double[labels.size()];
    Arrays.fill(equal, 1);
    return of(labels, prototypes, equal);
  }

  /** Returns categories whose priors are in proportion to the positive {@code weights}. */
  public static <P> Categories<P> of(List<String> labels, List<P> prototypes, double[] weights) {
    double total = Arrays.stream(weights).map(Math::abs).sum();
    return new Categories<>(
        labels, prototypes, Arrays.stream(weights).map(weight -> weight / total).toArray());
  }

  /** Returns |J|. */
  public int size() {
    return labels.size();
  }

  /** Returns J. */
  public CategorySet all() {
    return all;
  }

  /** Returns one category's label. */
  public String label(int category) {
    return labels.get(category);
  }

  /** Returns every label, in the order of the categories. */
  public List<String> labels() {
    return labels;
  }

  /** Returns the labels of some categories. */
  public List<String> labels(CategorySet categories) {
    return categories.stream().mapToObj(labels::get).toList();
  }

  /** Returns ω<sub>j</sub>. */
  public P prototype(int category) {
    return prototypes.get(category);
  }

  /** Returns every prototype, in the order of the categories. */
  public List<P> prototypes() {
    return prototypes;
  }

  /** Returns p(C<sub>j</sub>). */
  public double prior(int category) {
    return priors[category];
  }

  /** Returns a copy of the priors, which sum to 1. */
  public double[] priors() {
    return priors.clone();
  }

  @Override
  public String partName() {
    return "categories";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(labels).writeList(prototypes).write(priors);
  }

  static Categories<Object> read(PartReader in) {
    return new Categories<>(
        in.readList(String.class), in.readList(Object.class), in.read(double[].class));
  }
}
