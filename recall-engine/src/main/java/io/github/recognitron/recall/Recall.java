package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Restorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What recall made of one pattern. Immutable.
 *
 * @param <P> the type of pattern
 */
public final class Recall<P> implements Restorer.Result<P> {
  private final RecallEngine<P> engine;
  private final P model;
  private final Finding finding;
  private final List<Stage<P>> stages;

  Recall(RecallEngine<P> engine, P model, Finding finding, List<Stage<P>> stages) {
    this.engine = engine;
    this.model = model;
    this.finding = finding;
    this.stages = List.copyOf(stages);
  }

  private Stage<P> last() {
    return stages.get(stages.size() - 1);
  }

  /** Returns the similarities that rank the survivors. */
  private Similarities ranking() {
    return engine.selection().keepsInput() || survivors().isEmpty()
        ? evidence()
        : last().similarities();
  }

  /** Returns how recall ended. */
  public Outcome outcome() {
    return switch (survivors().size()) {
      case 0 -> Outcome.UNKNOWN;
      case 1 -> Outcome.RECOGNIZED;
      default -> Outcome.AMBIGUOUS;
    };
  }

  /** Returns the label, if one category was recognised. */
  public Optional<String> label() {
    return survivors().size() == 1
        ? Optional.of(categories().label(bestGuess()))
        : Optional.empty();
  }

  /** Returns the most likely category, whatever the outcome. */
  public int bestGuess() {
    Similarities ranking = ranking();
    return survivors().isEmpty() || survivors().contains(ranking.leader())
        ? ranking.leader()
        : ranking.within(survivors()).leader();
  }

  /** Returns λ at the end: one category, several or none. */
  @Override
  public CategorySet survivors() {
    return last().kept();
  }

  /**
   * Returns the evidence about the input: SM(φ, ·) within CSF(Tφ, J). For a restored input it is
   * the mean of that over several ways to fill it in.
   */
  public Similarities evidence() {
    return finding.evidence();
  }

  /**
   * Returns how far the input is from what was learned, as in {@link Scores#misfit}. For a restored
   * input it is the restored pattern's, over the share that was kept.
   */
  @Override
  public double misfit() {
    return finding.misfit();
  }

  /** Returns the categories that the numbers here refer to. */
  public Categories<P> categories() {
    return engine.categories();
  }

  /** Returns the space that the patterns here lie in. */
  public PatternSpace<P> space() {
    return engine.space();
  }

  /** Returns Tφ, where recall started. */
  @Override
  public P model() {
    return model;
  }

  /** Returns the model with what was distrusted filled in from memory; Tφ itself if nothing was. */
  @Override
  public P restored() {
    return finding.lost() > 0 ? last().pattern() : model;
  }

  /**
   * Returns the trust in each of the model's {@linkplain DivisibleSpace#values values}: 1 if it was
   * kept, down to 0 if it was wholly replaced. There are none if the space does not divide.
   */
  @Override
  public float[] trust() {
    if (finding.lost() > 0 || !(space() instanceof DivisibleSpace<P> divisible)) {
      return finding.trust().clone();
    }
    float[] whole = new float[divisible.grid(model).size()];
    Arrays.fill(whole, 1);
    return whole;
  }

  /** Returns the values that were not kept as they are. */
  public BitSet replaced() {
    BitSet replaced = new BitSet();
    IntStream.range(0, finding.trust().length)
        .filter(i -> finding.trust()[i] < 1)
        .forEach(replaced::set);
    return replaced;
  }

  /** Returns the share of the input that memory supplied, which is 0 for a clean one. */
  @Override
  public double replacedShare() {
    return finding.lost();
  }

  /** Returns whether it is unknown for needing {@link Restorer#MOST_REPLACED} or more replaced. */
  public boolean isTooDamaged() {
    return finding.isTooDamaged();
  }

  /**
   * Returns what the survivors stand for: Tω<sub>j</sub> if recognised, a blend if ambiguous, 0 if
   * unknown.
   */
  public P recalled() {
    return engine.blend(survivors(), ranking());
  }

  @Override
  public int stageCount() {
    return stages.size();
  }

  /** Returns the stages that ran and were not taken back, in order; there is at least one. */
  public List<Stage<P>> stages() {
    return stages;
  }

  @Override
  public String toString() {
    return outcome() + " " + categories().labels(survivors());
  }
}
