package io.github.recognitron.similarity.scoring;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Validation;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Measures;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Makes a scorer of any of {@link Measures}, with its shapings, thresholds and boosts. Of several
 * designs, it takes the one that does best on held-out examples. The first stands in for any other
 * that is refused, as one is whose thresholds cannot separate two prototypes.
 *
 * @param distance by which a central example of each category becomes its prototype
 * @param <P> the type of pattern
 */
public record MeasureScorer<P>(
    PatternSpace<P> space,
    Distance<P> distance,
    List<Function<Exemplars<P, P>, SimilarityMeasure<P>>> designs)
    implements Scorer<P> {
  /** A measure may be sure, and wrong. Calibration needs room to doubt it. */
  private static final double LEAST_SHARE = 1e-12;

  /** Checks that there is a design. */
  public MeasureScorer {
    Require.that(!designs.isEmpty(), "give at least one design of a measure");
    designs = List.copyOf(designs);
  }

  @Override
  public Fit<P> fit(TrainingSet<P> models, Job job) {
    return Validation.best(models, designs.stream().map(this::learner).toList(), job);
  }

  private BiFunction<TrainingSet<P>, Job, Discriminant<P>> learner(
      Function<Exemplars<P, P>, SimilarityMeasure<P>> design) {
    return (taught, job) -> {
      Exemplars<P, P> known = Exemplars.of(space, new IdentityOperator<>(), taught, distance);
      try {
        return new LogShares<>(design.apply(known));
      } catch (IllegalArgumentException cannotSeparate) {
        return new LogShares<>(designs.get(0).apply(known));
      }
    };
  }

  /** The logarithms of a measure's similarities. */
  record LogShares<P>(SimilarityMeasure<P> measure) implements Discriminant<P>, Part {
    @Override
    public Scores score(P model, CategorySet among) {
      Scores affinities = measure.logAffinities(model, measure.categories().all());
      double[] logs =
          Arrays.stream(affinities.softmax(1))
              .map(share -> Math.log(share + LEAST_SHARE))
              .toArray();
      return Scores.of(logs).withMisfit(affinities.misfit());
    }

    @Override
    public String partName() {
      return "measure-discriminant";
    }

    @Override
    public void save(PartWriter out) {
      out.write(measure);
    }
  }
}
