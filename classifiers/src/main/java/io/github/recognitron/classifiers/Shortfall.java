package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.List;

/**
 * A least-squares discriminant whose misfit grows with how far the leading score falls short of its
 * target of 1. Distance alone misses a stranger that lies between two categories.
 *
 * @param <P> the type of pattern
 */
record Shortfall<P>(Discriminant<P> fitted) implements Discriminant<P>, Part {
  /** A perfect score excuses only so much distance. */
  private static final double LEAST = 0.1;

  static <P> Fit<P> weighing(Fit<P> fit) {
    return fit.withDiscriminant(new Shortfall<>(fit.discriminant()))
        .withHeldOut(fit.heldOut().stream().map(Shortfall::weighed).toList());
  }

  private static Scores weighed(Scores scores) {
    double shortfall = Math.max(0, 1 - scores.get(scores.leader()));
    return scores.withMisfit(scores.misfit() * (LEAST + shortfall));
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return weighed(fitted.score(model, among));
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    return fitted.scoreAll(models, among).stream().map(Shortfall::weighed).toList();
  }

  @Override
  public String partName() {
    return "shortfall";
  }

  @Override
  public void save(PartWriter out) {
    out.write(fitted);
  }
}
