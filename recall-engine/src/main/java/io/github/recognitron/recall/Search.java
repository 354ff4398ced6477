package io.github.recognitron.recall;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.recall.memory.Draft;
import io.github.recognitron.recall.memory.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The iteration ⟨ψ, λ⟩ → ⟨ψ′, λ′⟩ for one input, from ⟨Tφ, J⟩ to its fixed point. */
final class Search<P> {
  /** A paper's iteration that has not settled by now is cycling or creeping, and is ambiguous. */
  private static final int MOST_FREE_STAGES = 200;

  private final RecallEngine<P> engine;
  private final P model;
  private final Appraisal opening;
  private final List<Stage<P>> stages = new ArrayList<>();

  private P pattern;
  private Appraisal seen;
  private CategorySet candidates;
  private int takenBack;

  Search(RecallEngine<P> engine, P model, Appraisal opening) {
    this.engine = engine;
    this.model = model;
    this.opening = opening;
    this.pattern = model;
    this.seen = opening;
    this.candidates = engine.categories().all();
  }

  /** Runs every stage. It can be called once. */
  Recall<P> run(BitSet missing) {
    Finding asItIs = Finding.intact(opening.evidence(engine.categories()), opening.misfit());
    if (!engine.selection().keepsInput()) {
      return engine.refuses(asItIs) ? settle(asItIs) : blendPrototypes(asItIs);
    }
    Memory memory = engine.memory().orElse(null);
    if (memory == null
        || opening.isZero()
        || !(engine.space() instanceof DivisibleSpace<P> space)) {
      return settle(asItIs);
    }
    return settle(
        memory
            .open(space, model, missing, opening.misfit())
            .map(first -> restore(space, first, asItIs, !missing.isEmpty()))
            .orElse(asItIs));
  }

  /** The stages that keep the trusted part of the input, until the trust stops changing. */
  private Finding restore(DivisibleSpace<P> space, Draft first, Finding asItIs, boolean hasGaps) {
    Draft draft = first;
    for (boolean settled = false; !settled && stages.size() < RecallEngine.MOST_STAGES - 1; ) {
      // The first look was at the damage, so it rules nothing out.
      CategorySet kept = stages.isEmpty() ? candidates : seen.select(candidates);
      Draft next = draft.next(kept);
      if (!next.fitsBetterThan(draft)) {
        takenBack++;
        break;
      }
      if (next.lost() == 0) {
        return undo(asItIs);
      }
      advance(candidates, kept, modelOf(space, next.values()), next.lost());
      seen = engine.appraiser().appraise(pattern, CategorySet.none());
      settled = next.repeats(draft);
      draft = next;
    }
    List<Appraisal> looks = new ArrayList<>(List.of(seen));
    looks.addAll(
        engine
            .appraiser()
            .appraise(
                draft.alternatives().stream().map(values -> modelOf(space, values)).toList(),
                CategorySet.none()));
    Finding restored = Finding.restored(looks, engine.categories(), draft);
    if (hasGaps) {
      return restored;
    }
    // Wild and stuck values are damage on their face. Other damage must show in the scorer's
    // misfit.
    if (restored.isTooDamaged()) {
      return undo(Double.isFinite(engine.misfitLimit()) ? asItIs.beyondRepair() : asItIs);
    }
    return first.lost() > 0 || restored.misfit() <= asItIs.misfit() ? restored : undo(asItIs);
  }

  private P modelOf(DivisibleSpace<P> space, float[] values) {
    return engine.operator().apply(space.withValues(model, values));
  }

  /** Takes back every stage. */
  private Finding undo(Finding asItIs) {
    takenBack += stages.size();
    stages.clear();
    pattern = model;
    seen = opening;
    return asItIs;
  }

  /**
   * The last stage, which leaves the pattern as it is and keeps the labels that the evidence leads
   * to.
   */
  private Recall<P> settle(Finding finding) {
    Similarities evidence = finding.evidence();
    CategorySet offered =
        engine.refuses(finding) || !evidence.hasEvidence()
            ? CategorySet.none()
            : engine.selection().narrow(evidence, engine.categories().all());
    stages.add(
        new Stage<>(offered, offered, seen.similarities(), pattern, finding.lost(), takenBack));
    return new Recall<>(engine, model, finding, stages);
  }

  /** The stages with no trust at all. One category is a fixed point, by axioms 2 and 3. */
  private Recall<P> blendPrototypes(Finding finding) {
    while (true) {
      CategorySet offered =
          engine.selection().narrow(finding.evidence(), candidates).and(candidates);
      CategorySet kept = seen.select(offered);
      P blend = engine.blend(kept, seen.similarities());
      boolean unchanged = kept.equals(candidates) && engine.space().same(pattern, blend);
      advance(offered, kept, blend, 1);
      if (unchanged || kept.size() <= 1 || stages.size() == MOST_FREE_STAGES) {
        return new Recall<>(engine, model, finding, stages);
      }
      seen = engine.appraiser().appraise(pattern, candidates);
    }
  }

  private void advance(CategorySet offered, CategorySet kept, P next, double replaced) {
    stages.add(new Stage<>(offered, kept, seen.similarities(), next, replaced, 0));
    pattern = next;
    candidates = kept;
  }
}
