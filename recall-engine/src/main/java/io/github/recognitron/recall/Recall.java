package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What recall made of one pattern. Safe to share between threads.
 *
 * <p>Guided recall provably ends on the leaders of the evidence, so its outcome costs one
 * evaluation. The stages that lead there are run when {@link #stages} is first called.
 *
 * @param <P> the type of pattern
 */
public final class Recall<P> {
  private final Search<P> search;
  private final CategorySet survivors;
  private final int bestGuess;
  private volatile @Nullable List<Stage<P>> stages;

  /** A recall whose end is known. */
  Recall(Search<P> search, CategorySet goal) {
    this.search = search;
    this.survivors = goal;
    this.bestGuess = leaderAmong(goal, search.evidence());
  }

  /** A recall whose stages decided its end. */
  Recall(Search<P> search, List<Stage<P>> stages) {
    Stage<P> last = stages.get(stages.size() - 1);
    this.search = search;
    this.survivors = last.kept();
    this.bestGuess =
        leaderAmong(survivors, survivors.isEmpty() ? search.evidence() : last.similarities());
    this.stages = stages;
  }

  private static int leaderAmong(CategorySet set, Similarities similarities) {
    return set.isEmpty() || set.contains(similarities.leader())
        ? similarities.leader()
        : similarities.within(set).leader();
  }

  /** Returns how recall ended. */
  public Outcome outcome() {
    return switch (survivors.size()) {
      case 0 -> Outcome.UNKNOWN;
      case 1 -> Outcome.RECOGNIZED;
      default -> Outcome.AMBIGUOUS;
    };
  }

  /** Returns the label, if one category was recognised. */
  public Optional<String> label() {
    return survivors.size() == 1 ? Optional.of(categories().label(bestGuess)) : Optional.empty();
  }

  /** Returns the most likely category, whatever the outcome. */
  public int bestGuess() {
    return bestGuess;
  }

  /** Returns λ at the end: one category, several or none. */
  public CategorySet survivors() {
    return survivors;
  }

  /** Returns the evidence about the input: SM(φ, ·) within CSF(Tφ, J). */
  public Similarities evidence() {
    return search.evidence();
  }

  /** Returns how far the input is from what was learned, as in {@link Scores#misfit}. */
  public double misfit() {
    return search.opening().misfit();
  }

  /** Returns the categories that the numbers here refer to. */
  public Categories<P> categories() {
    return search.engine().categories();
  }

  /** Returns Tφ, where recall started. */
  public P model() {
    return search.model();
  }

  /** Returns ψ at the end: Tω<sub>j</sub> if recognised, a blend if ambiguous, 0 if unknown. */
  public P recalled() {
    if (survivors.size() == 1) {
      return search.engine().prototypeModel(bestGuess);
    }
    return stages().get(stages().size() - 1).pattern();
  }

  /** Returns each stage, in order; there is at least one. */
  public List<Stage<P>> stages() {
    List<Stage<P>> known = stages;
    if (known == null) {
      known = search.toward(survivors);
      stages = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return outcome() + " " + categories().labels(survivors);
  }
}
