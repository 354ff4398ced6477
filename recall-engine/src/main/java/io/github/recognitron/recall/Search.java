package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Similarities;
import java.util.ArrayList;
import java.util.List;

/** The iteration ⟨ψ, λ⟩ → TA(μ)T⟨ψ, λ⟩ for one input, from ⟨Tφ, J⟩ to its end. */
record Search<P>(RecallEngine<P> engine, P model, Appraisal opening, Similarities evidence) {
  /** A free iteration that has not settled by now is cycling or creeping, and is ambiguous. */
  private static final int MOST_FREE_STAGES = 200;

  /** Iterates until nothing changes. One category is a fixed point, by axioms 2 and 3. */
  List<Stage<P>> toFixedPoint() {
    List<Stage<P>> stages = new ArrayList<>();
    P pattern = model;
    Appraisal seen = opening;
    CategorySet candidates = engine.categories().all();
    while (true) {
      Stage<P> stage = step(seen, narrow(candidates), 0);
      stages.add(stage);
      boolean unchanged =
          stage.kept().equals(candidates) && engine.space().same(pattern, stage.pattern());
      if (unchanged || stage.kept().size() <= 1 || stages.size() == MOST_FREE_STAGES) {
        return List.copyOf(stages);
      }
      pattern = stage.pattern();
      candidates = stage.kept();
      seen = engine.appraiser().appraise(pattern, candidates);
    }
  }

  /** Narrows the candidates at every stage until only the goal is left. */
  List<Stage<P>> toward(CategorySet goal) {
    List<Stage<P>> stages = new ArrayList<>();
    Stage<P> stage = stepKeeping(goal, opening, opening.select(engine.categories().all()));
    stages.add(stage);
    while (!goal.containsAll(stage.kept())) {
      Appraisal seen = engine.appraiser().appraise(stage.pattern(), stage.kept());
      stage = stepKeeping(goal, seen, stage.kept());
      stages.add(stage);
    }
    return List.copyOf(stages);
  }

  private Stage<P> stepKeeping(CategorySet goal, Appraisal seen, CategorySet candidates) {
    CategorySet offered = candidates;
    int takenBack = 0;
    while (!goal.isEmpty() && !offered.equals(goal)) {
      CategorySet narrower = narrow(offered).or(goal);
      offered = narrower.size() < offered.size() ? narrower : goal;
      Stage<P> stage = step(seen, offered, takenBack);
      if (stage.kept().containsAll(goal) && !engine.space().isZero(stage.pattern())) {
        return stage;
      }
      takenBack++;
    }
    // From ⟨Tφ, J⟩ the goal is always within reach, because the evidence came from there.
    return step(opening, goal, takenBack);
  }

  private CategorySet narrow(CategorySet candidates) {
    return engine.selection().narrow(evidence, candidates).and(candidates);
  }

  private Stage<P> step(Appraisal seen, CategorySet offered, int takenBack) {
    CategorySet kept = seen.select(offered);
    return new Stage<>(
        offered, kept, seen.similarities(), blend(kept, seen.similarities()), takenBack);
  }

  private P blend(CategorySet kept, Similarities similarities) {
    if (kept.isEmpty()) {
      return engine.space().zero();
    }
    List<P> models = kept.stream().mapToObj(engine::prototypeModel).toList();
    if (models.size() == 1) {
      return models.get(0);
    }
    // T absorbs the scale, and weights that sum to 1 cannot underflow a single-precision pattern.
    double[] weights = kept.stream().mapToDouble(similarities.within(kept)::get).toArray();
    return engine.operator().apply(engine.space().blend(models, weights));
  }
}
