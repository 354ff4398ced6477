package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Restorer;
import io.github.recognitron.recall.memory.Draft;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The stages that ran from one start, each keeping the trusted part of the input, until the trust
 * stopped changing or a stage fitted no better.
 *
 * @param stages none if the input was left as it is
 * @param pattern where they ended
 * @param seen the appraisal of that pattern
 */
record Restoration<P>(List<Stage<P>> stages, P pattern, Appraisal seen, Finding finding) {

  /** Returns the restoration that changes nothing. */
  static <P> Restoration<P> none(RecallEngine<P> engine, P model, Appraisal seen) {
    Finding asItIs = Finding.intact(seen.evidence(engine.categories()), seen.misfit());
    return new Restoration<>(List.of(), model, seen, asItIs);
  }

  /**
   * Iterates from a first draft of the input, which this restoration has left as it is.
   *
   * @param hopeless a misfit from which the caller will not keep the result, so that no time is
   *     spent on its evidence
   */
  Restoration<P> from(
      Draft first, RecallEngine<P> engine, DivisibleSpace<P> space, double hopeless) {
    Function<float[], P> modelOf =
        values -> engine.operator().apply(space.withValues(pattern, values));
    List<Stage<P>> ran = new ArrayList<>();
    CategorySet candidates = engine.categories().all();
    Appraisal look = seen;
    Draft draft = first;
    for (boolean settled = false; !settled && ran.size() < Restorer.MOST_STAGES - 1; ) {
      // The first look was at the damage, so it rules nothing out.
      CategorySet kept = ran.isEmpty() ? candidates : look.select(candidates);
      Draft next = draft.next(kept);
      if (next.lost() == 0) {
        return this;
      }
      if (!next.fitsBetterThan(draft)) {
        break;
      }
      P model = modelOf.apply(next.values());
      ran.add(new Stage<>(candidates, kept, look.similarities(), model, next.lost()));
      look = engine.appraiser().appraise(model, CategorySet.none());
      settled = next.repeats(draft);
      candidates = kept;
      draft = next;
    }
    if (ran.isEmpty()) {
      return this;
    }
    List<Appraisal> alternatives =
        look.misfit() > hopeless
            ? List.of()
            : engine
                .appraiser()
                .appraise(draft.alternatives().stream().map(modelOf).toList(), CategorySet.none());
    return new Restoration<>(
        ran,
        ran.get(ran.size() - 1).pattern(),
        look,
        Finding.restored(look, alternatives, engine.categories(), draft));
  }

  Restoration<P> with(Finding other) {
    return new Restoration<>(stages, pattern, seen, other);
  }
}
