package io.github.recognitron.similarity.measures;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.formulas.Numbers;
import io.github.recognitron.similarity.search.Shortlist;
import java.util.ArrayList;
import java.util.List;

/** The likeness to each category's likest example, less what its rivals reach if so asked. */
public final class LikestExample<P, F> implements Discriminant<P>, Part {
  /** Keeps the score from turning positive where rounding moves a rival's example. */
  private static final double MARGIN = 1e-6;

  private final Exemplars<P, F> exemplars;
  private final List<Likeness<F>> likenesses;
  private final List<Shortlist<F>> shortlists = new ArrayList<>();
  private final boolean lessRivals;
  private final double[] offsets;

  /** Takes one likeness for all categories, or one for each. */
  public LikestExample(
      Exemplars<P, F> exemplars, List<Likeness<F>> likenesses, boolean lessRivals) {
    int size = exemplars.categories().size();
    this.exemplars = exemplars;
    this.likenesses = Numbers.perCategory(likenesses, size, "likeness");
    this.lessRivals = lessRivals;
    this.offsets = new double[size];
    for (int j = 0; j < size; j++) {
      shortlists.add(Shortlist.likest(exemplars.examples(j), this.likenesses.get(j)));
    }
    for (int j = 0; lessRivals && j < size; j++) {
      for (int i = 0; i < size; i++) {
        for (F rival : i == j ? List.<F>of() : exemplars.examples(i)) {
          offsets[j] = Math.max(offsets[j], likest(rival, j) + MARGIN);
        }
      }
    }
  }

  private double likest(F query, int category) {
    double best = 0;
    for (F example : shortlists.get(category).of(query)) {
      best = Math.max(best, likenesses.get(category).between(query, example));
    }
    return best;
  }

  @Override
  public Scores score(P model, CategorySet among) {
    F query = exemplars.encodeModel(model);
    double[] scores = new double[offsets.length];
    double best = 0;
    for (int i = 0; i < among.size(); i++) {
      int j = among.get(i);
      double likeness = likest(query, j);
      best = Math.max(best, likeness);
      scores[j] = likeness - offsets[j];
    }
    return Scores.of(scores).withMisfit(Math.max(0, 1 - best));
  }

  @Override
  public String partName() {
    return "likest-example";
  }

  @Override
  public void save(PartWriter out) {
    out.write(exemplars).writeList(likenesses).writeBoolean(lessRivals);
  }
}
