package io.github.recognitron.classifiers;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * A discriminant that was also taught patterns of no category, to score them 0 in every one. Its
 * misfit is −ln of the best score, so it grows both far from the examples and near the outsiders.
 *
 * @param inner scores the categories, and perhaps after them the outsiders, towards 0 and 1
 * @param <P> the type of pattern
 */
public record Outsiders<P>(Discriminant<P> inner, int categories) implements Discriminant<P>, Part {
  private static final double LEAST = 1e-3;

  /** Runs a scorer whose targets are 0 and 1 on the examples and the outsiders. */
  public static <P> Fit<P> fit(
      TrainingSet<P> models, List<P> outsiders, Scorer<P> scorer, Job job) {
    int categories = models.labels().size();
    String afterAll = models.labels().get(categories - 1) + "?";
    List<Example<P>> examples = new ArrayList<>();
    for (int i = 0; i < models.size(); i++) {
      examples.add(models.example(i).withGroup(Integer.toString(models.group(i))));
    }
    outsiders.forEach(pattern -> examples.add(Example.of(pattern, afterAll)));
    Fit<P> fit = scorer.fit(TrainingSet.of(examples), job).judgedOnly(i -> i < models.size());
    Outsiders<P> discriminant = new Outsiders<>(fit.discriminant(), categories);
    return new Fit<>(
        discriminant,
        fit.judged(),
        fit.heldOut().stream().map(discriminant::ofCategories).toList());
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<CategorySet> all = Collections.nCopies(models.size(), CategorySet.all(categories));
    return inner.scoreAll(models, all).stream().map(this::ofCategories).toList();
  }

  private Scores ofCategories(Scores all) {
    Scores own = Scores.of(Arrays.copyOf(all.toArray(), categories));
    return own.withMisfit(-Math.log(Math.max(LEAST, Math.min(1 - LEAST, own.get(own.leader())))));
  }

  @Override
  public String partName() {
    return "outsiders";
  }

  @Override
  public void save(PartWriter out) {
    out.write(inner).writeInt(categories);
  }
}
