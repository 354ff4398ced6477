package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySelector;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.Restorer;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.memory.Memory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Suzuki's multistage recall, over any pattern space, T, SM and BSC. Immutable.
 *
 * <p>Knowledge is a pattern with its candidate categories, ⟨ψ, λ⟩, and starts at ⟨Tφ, J⟩. A stage
 * with selection μ gives λ′ = CSF(ψ, μ ∩ λ) and ψ′ = T(w·φ + (1 − w)·r). Here w is the trust in
 * each part of the input, and r is what the categories in λ′ recall. With a {@link Memory}, r is
 * the blend of their examples that best explains the trusted part. In the paper, w = 0 and r = Σ
 * SM(ψ, ω<sub>k</sub>) Tω<sub>k</sub>. Recall ends on one category, on several or on none.
 *
 * @param <P> the type of pattern
 */
public final class RecallEngine<P> implements Restorer<P>, Part {
  /** Enough patterns for a batch to pay, and few enough for their features to stay in the cache. */
  private static final int BLOCK = 128;

  private final Appraiser<P> appraiser;
  private final ModelOperator<P> operator;
  private final Selection selection;
  private final double misfitLimit;
  private final @Nullable Memory memory;
  private final List<P> prototypeModels;

  private RecallEngine(
      Appraiser<P> appraiser,
      ModelOperator<P> operator,
      Selection selection,
      double misfitLimit,
      @Nullable Memory memory) {
    Require.that(misfitLimit >= 0, "the limit of misfit must be 0 or more, not %s", misfitLimit);
    Require.that(
        memory == null || appraiser.space() instanceof DivisibleSpace,
        "a memory needs a space whose patterns divide into values");
    this.memory = memory;
    this.appraiser = appraiser;
    this.operator = operator;
    this.selection = selection;
    this.misfitLimit = misfitLimit;
    Categories<P> categories = appraiser.similarity().categories();
    this.prototypeModels =
        categories.all().stream()
            .mapToObj(
                j ->
                    Require.at(
                        "the prototype of '" + categories.label(j) + "'",
                        () -> nonZeroModel(appraiser.space(), operator, categories.prototype(j))))
            .toList();
  }

  private static <P> P nonZeroModel(PatternSpace<P> space, ModelOperator<P> operator, P pattern) {
    space.check(pattern);
    P model = operator.apply(pattern);
    Require.that(!space.isZero(model), "its model is 0, which can never be recalled");
    return model;
  }

  /** Returns an engine with guided selection, no memory and no limit of misfit. */
  public static <P> RecallEngine<P> of(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      SimilarityMeasure<P> similarity,
      RoughClassifier<P> classifier) {
    return new RecallEngine<>(
        new Appraiser<>(space, similarity, classifier),
        operator,
        Selection.guided(),
        Double.POSITIVE_INFINITY,
        null);
  }

  /** Returns an engine whose BSC admits every category with any similarity. */
  public static <P> RecallEngine<P> of(
      PatternSpace<P> space, ModelOperator<P> operator, SimilarityMeasure<P> similarity) {
    return of(space, operator, similarity, new SimilarityCut<>(similarity, 0));
  }

  /** Returns this engine with another way to pick μ. */
  public RecallEngine<P> withSelection(Selection selection) {
    return new RecallEngine<>(appraiser, operator, selection, misfitLimit, memory);
  }

  /** Returns this engine calling a pattern unknown when its {@link Scores#misfit} is above this. */
  public RecallEngine<P> withMisfitLimit(double limit) {
    return new RecallEngine<>(appraiser, operator, selection, limit, memory);
  }

  /**
   * Returns this engine restoring damaged patterns from examples. It needs a {@link
   * DivisibleSpace}.
   */
  public RecallEngine<P> withMemory(Memory memory) {
    return new RecallEngine<>(appraiser, operator, selection, misfitLimit, memory);
  }

  /** Recalls one pattern. */
  public Recall<P> recall(P pattern) {
    return recall(pattern, new BitSet());
  }

  /**
   * Recalls a pattern of which some {@linkplain DivisibleSpace#values values} only stand in for
   * missing ones. An engine without a memory takes them as they are.
   */
  @Override
  public Recall<P> recall(P pattern, BitSet missing) {
    return recallTogether(List.of(pattern), List.of(missing)).get(0);
  }

  /** Recalls each pattern on the calling thread, with the same results as one at a time. */
  public List<Recall<P>> recallAll(List<P> patterns) {
    return recallAll(patterns, Job.defaults().withThreads(1));
  }

  /** Recalls each pattern on the job's threads, with the same results as one at a time. */
  public List<Recall<P>> recallAll(List<P> patterns, Job job) {
    return job.mapBlocks(
        patterns,
        BLOCK,
        block -> recallTogether(block, Collections.nCopies(block.size(), new BitSet())));
  }

  /** Recalls a small batch on the calling thread, given the missing values of each pattern. */
  public List<Recall<P>> recallTogether(List<P> patterns, List<BitSet> missing) {
    Require.that(patterns.size() == missing.size(), "patterns and missing values do not pair up");
    List<P> held = List.copyOf(patterns);
    held.forEach(space()::check);
    List<P> models = operator.applyAll(held);
    List<Appraisal> openings = appraiser.appraise(models, CategorySet.none());
    List<Recall<P>> recalls = new ArrayList<>(models.size());
    for (int i = 0; i < models.size(); i++) {
      recalls.add(new Search<>(this, models.get(i), openings.get(i)).run(missing.get(i)));
    }
    return recalls;
  }

  /** Returns Φ. */
  public PatternSpace<P> space() {
    return appraiser.space();
  }

  /** Returns T. */
  public ModelOperator<P> operator() {
    return operator;
  }

  /** Returns SM. */
  public SimilarityMeasure<P> similarity() {
    return appraiser.similarity();
  }

  /** Returns BSC. */
  public RoughClassifier<P> classifier() {
    return appraiser.classifier();
  }

  /** Returns the CSF that this engine makes of its SM and BSC. */
  public CategorySelector<P> selector() {
    return (pattern, among) -> appraiser.appraise(pattern, categories().all()).select(among);
  }

  /** Returns the categories. */
  public Categories<P> categories() {
    return similarity().categories();
  }

  /** Returns the strategy that picks μ. */
  public Selection selection() {
    return selection;
  }

  /** Returns the misfit above which a pattern is unknown. */
  public double misfitLimit() {
    return misfitLimit;
  }

  /** Returns what damaged patterns are restored from, if anything. */
  public Optional<Memory> memory() {
    return Optional.ofNullable(memory);
  }

  Appraiser<P> appraiser() {
    return appraiser;
  }

  boolean refuses(Finding finding) {
    return finding.isTooDamaged() || !(finding.misfit() <= misfitLimit);
  }

  /** Returns T(Σ SM(ψ, ω<sub>k</sub>) Tω<sub>k</sub>) over the kept categories. */
  P blend(CategorySet kept, Similarities similarities) {
    if (kept.isEmpty()) {
      return space().zero();
    }
    List<P> models = kept.stream().mapToObj(prototypeModels::get).toList();
    if (models.size() == 1) {
      return models.get(0);
    }
    // T absorbs the scale, and weights that sum to 1 cannot underflow a single-precision pattern.
    double[] weights = kept.stream().mapToDouble(similarities.within(kept)::get).toArray();
    return operator.apply(space().blend(models, weights));
  }

  @Override
  public String partName() {
    return "recall-engine";
  }

  @Override
  public void save(PartWriter out) {
    out.write(space()).write(similarity()).write(classifier());
    out.write(operator).write(selection).writeDouble(misfitLimit);
    out.writeList(memory == null ? List.of() : List.of(memory));
  }

  static RecallEngine<Object> read(PartReader in) {
    Appraiser<Object> appraiser =
        new Appraiser<Object>(
            in.read(PatternSpace.class),
            in.read(SimilarityMeasure.class),
            in.read(RoughClassifier.class));
    RecallEngine<Object> engine =
        new RecallEngine<Object>(
            appraiser,
            in.read(ModelOperator.class),
            in.read(Selection.class),
            in.readDouble(),
            readMemory(in));
    engine.tryParts();
    return engine;
  }

  private static @Nullable Memory readMemory(PartReader in) {
    List<Memory> memories = in.version() < 2 ? List.of() : in.readList(Memory.class);
    return memories.isEmpty() ? null : memories.get(0);
  }

  /** Parts that do not fit each other should fail on loading, not at the first use. */
  private void tryParts() {
    try {
      appraiser.appraise(space().zero(), CategorySet.none());
    } catch (RuntimeException e) {
      // The pattern 0 is the cheapest to score, but a measure need not be defined there.
      appraiser.appraise(prototypeModels.get(0), CategorySet.none());
    }
  }
}
