package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.recall.memory.Draft;
import io.github.recognitron.recall.memory.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The iteration ⟨ψ, λ⟩ → ⟨ψ′, λ′⟩ for one input, from ⟨Tφ, J⟩ to its fixed point. */
record Search<P>(RecallEngine<P> engine, P model, Appraisal opening) {
  /** The paper's iteration, if not settled by now, is cycling or creeping, and is ambiguous. */
  private static final int MOST_FREE_STAGES = 200;

  /**
   * Replacing any part of an odd input lowers its misfit. Undoing damage lowers it to this share.
   */
  private static final double CONVINCING = 0.3;

  Recall<P> run(BitSet missing) {
    Restoration<P> asItIs = Restoration.none(engine, model, opening);
    if (!engine.selection().keepsInput()) {
      return engine.refuses(asItIs.finding()) ? settle(asItIs) : blendPrototypes(asItIs.finding());
    }
    Memory memory = engine.memory().orElse(null);
    if (memory == null
        || opening.isZero()
        || !(engine.space() instanceof DivisibleSpace<P> space)) {
      return settle(asItIs);
    }
    Restoration<P> best =
        memory
            .open(space, model, missing, opening.misfit())
            .map(first -> attempt(first, asItIs, missing, space))
            .orElse(asItIs);
    if (missing.isEmpty() && !best.finding().isTooDamaged()) {
      best = bestGuess(memory.guesses(space, model, best.finding().misfit()), asItIs, best, space);
    }
    return settle(best);
  }

  /**
   * Missing, wild, stuck and noisy values are damage on their face. Other damage must show in the
   * misfit.
   */
  private Restoration<P> attempt(
      Draft first, Restoration<P> asItIs, BitSet missing, DivisibleSpace<P> space) {
    double convincing =
        first.showsDamage() ? Double.POSITIVE_INFINITY : CONVINCING * opening.misfit();
    Restoration<P> tried = asItIs.from(first, engine, space, convincing);
    if (!missing.isEmpty() || tried.stages().isEmpty()) {
      return tried;
    }
    if (tried.finding().isTooDamaged()) {
      return first.showsDamage() && Double.isFinite(engine.misfitLimit())
          ? asItIs.with(asItIs.finding().beyondRepair())
          : asItIs;
    }
    return first.showsDamage() || tried.finding().misfit() < convincing ? tried : asItIs;
  }

  /** An untaught figure may be like a taught one but for a part, so no guess lowers the misfit. */
  private Restoration<P> bestGuess(
      List<Draft> guesses, Restoration<P> asItIs, Restoration<P> sure, DivisibleSpace<P> space) {
    Restoration<P> best = sure;
    double least = CONVINCING * sure.finding().misfit();
    for (Draft guess : guesses) {
      Restoration<P> tried = asItIs.from(guess, engine, space, least);
      if (tried.finding().misfit() < least && !tried.finding().isTooDamaged()) {
        least = tried.finding().misfit();
        best = tried.with(tried.finding().withMisfit(sure.finding().misfit()));
      }
    }
    return best;
  }

  /** Adds the last stage, which leaves the pattern as it is and keeps the evidence's leaders. */
  private Recall<P> settle(Restoration<P> restoration) {
    Finding finding = restoration.finding();
    CategorySet leaders =
        engine.refuses(finding) || !finding.evidence().hasEvidence()
            ? CategorySet.none()
            : engine.selection().narrow(finding.evidence(), engine.categories().all());
    Stage<P> last =
        new Stage<>(
            leaders,
            leaders,
            restoration.seen().similarities(),
            restoration.pattern(),
            finding.lost());
    List<Stage<P>> before = restoration.stages();
    return new Recall<>(
        engine,
        model,
        finding,
        before.isEmpty() ? List.of(last) : Lists.joined(List.of(before, List.of(last))));
  }

  /** The stages with no trust at all. One category is a fixed point, by axioms 2 and 3. */
  private Recall<P> blendPrototypes(Finding finding) {
    List<Stage<P>> stages = new ArrayList<>();
    P pattern = model;
    Appraisal seen = opening;
    CategorySet candidates = engine.categories().all();
    while (true) {
      CategorySet offered =
          engine.selection().narrow(finding.evidence(), candidates).and(candidates);
      CategorySet kept = seen.select(offered);
      P blend = engine.blend(kept, seen.similarities());
      stages.add(new Stage<>(offered, kept, seen.similarities(), blend, 1));
      boolean unchanged = kept.equals(candidates) && engine.space().same(pattern, blend);
      if (unchanged || kept.size() <= 1 || stages.size() == MOST_FREE_STAGES) {
        return new Recall<>(engine, model, finding, stages);
      }
      pattern = blend;
      candidates = kept;
      seen = engine.appraiser().appraise(pattern, candidates);
    }
  }
}
