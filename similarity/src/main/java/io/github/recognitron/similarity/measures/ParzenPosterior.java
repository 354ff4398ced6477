package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.formulas.Numbers;
import io.github.recognitron.similarity.formulas.VectorDistance;
import io.github.recognitron.similarity.formulas.WindowedDistance;
import io.github.recognitron.similarity.search.GaussianSums;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The posterior p(C<sub>j</sub> | Tφ) of 6.37 or 6.40, or all 0 where no kernel reaches. */
public final class ParzenPosterior<P, F> implements Discriminant<P>, Part {
  private final Exemplars<P, F> exemplars;
  private final Likeness<F> kernel;
  private final boolean maximum;
  private final @Nullable GaussianSums fast;

  /** Takes the mean of the kernel over each category, or its maximum. */
  public ParzenPosterior(Exemplars<P, F> exemplars, Likeness<F> kernel, boolean maximum) {
    this.exemplars = exemplars;
    this.kernel = kernel;
    this.maximum = maximum;
    this.fast = gaussianSums(exemplars, kernel, maximum);
  }

  private static <F> @Nullable GaussianSums gaussianSums(
      Exemplars<?, F> exemplars, Likeness<F> kernel, boolean maximum) {
    if (kernel instanceof WindowedDistance<F> windowed
        && windowed.window().sigma().isPresent()
        && (Object) windowed.distance() instanceof VectorDistance distance
        && distance.isEuclidean()) {
      List<List<float[]>> samples =
          exemplars.categories().all().stream()
              .mapToObj(j -> vectors(exemplars.examples(j)))
              .toList();
      return new GaussianSums(
          distance.space(), samples, windowed.window().sigma().getAsDouble(), maximum);
    }
    return null;
  }

  private static List<float[]> vectors(List<?> encoded) {
    return encoded.stream().map(float[].class::cast).toList();
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<F> queries = models.stream().map(exemplars::encodeModel).toList();
    @Nullable List<Optional<double[]>> sums = fast == null ? null : fast.of(vectors(queries));
    List<Scores> posteriors = new ArrayList<>(queries.size());
    for (int i = 0; i < queries.size(); i++) {
      Optional<double[]> known = sums == null ? Optional.empty() : sums.get(i);
      posteriors.add(known.isPresent() ? posterior(known.get(), 0) : directly(queries.get(i)));
    }
    return posteriors;
  }

  /** Sums in double precision, relative to the largest term, so that nothing underflows. */
  private Scores directly(F query) {
    double[] sums = new double[exemplars.categories().size()];
    double top = Double.NEGATIVE_INFINITY;
    for (int j = 0; j < sums.length; j++) {
      for (F example : exemplars.examples(j)) {
        double log = kernel.log(query, example);
        if (log > top) {
          double shrink = Math.exp(top - log);
          for (int k = 0; k <= j; k++) {
            sums[k] *= shrink;
          }
          top = log;
        }
        double term = log == Double.NEGATIVE_INFINITY ? 0 : Math.exp(log - top);
        sums[j] = maximum ? Math.max(sums[j], term) : sums[j] + term;
      }
    }
    return posterior(sums, top);
  }

  /** Applies Bayes' rule to sums or maxima that are in units of exp({@code logUnit}). */
  private Scores posterior(double[] sums, double logUnit) {
    double total = 0;
    for (int j = 0; j < sums.length; j++) {
      sums[j] *= exemplars.categories().prior(j) / (maximum ? 1 : exemplars.examples(j).size());
      total += sums[j];
    }
    for (int j = 0; j < sums.length; j++) {
      sums[j] = Numbers.ratio(sums[j], total);
    }
    return Scores.of(sums).withMisfit(Math.max(0, -logUnit - Math.log(total)));
  }

  @Override
  public String partName() {
    return "parzen-posterior";
  }

  @Override
  public void save(PartWriter out) {
    out.write(exemplars).write(kernel).writeBoolean(maximum);
  }
}
