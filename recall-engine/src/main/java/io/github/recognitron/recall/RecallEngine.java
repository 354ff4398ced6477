package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySelector;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Suzuki's multistage recall, over any pattern space, T, SM and BSC. Immutable.
 *
 * <p>Knowledge is a pattern with its candidate categories, ⟨ψ, λ⟩, and starts at ⟨Tφ, J⟩. A stage
 * with selection μ gives λ′ = CSF(ψ, μ ∩ λ) and ψ′ = T(Σ SM(ψ, ω<sub>k</sub>) Tω<sub>k</sub>),
 * summed over λ′. Recall ends on one category, on several or on none.
 *
 * @param <P> the type of pattern
 */
public final class RecallEngine<P> implements Part {
  /** Enough patterns for a batch to pay, and few enough for their features to stay in the cache. */
  private static final int BLOCK = 128;

  private final Appraiser<P> appraiser;
  private final ModelOperator<P> operator;
  private final Selection selection;
  private final double misfitLimit;
  private final List<P> prototypeModels;

  private RecallEngine(
      Appraiser<P> appraiser, ModelOperator<P> operator, Selection selection, double misfitLimit) {
    Require.that(misfitLimit >= 0, "the limit of misfit must be 0 or more, not %s", misfitLimit);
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

  /** Returns an engine with guided selection and no limit of misfit. */
  public static <P> RecallEngine<P> of(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      SimilarityMeasure<P> similarity,
      RoughClassifier<P> classifier) {
    return new RecallEngine<>(
        new Appraiser<>(space, similarity, classifier),
        operator,
        Selection.guided(),
        Double.POSITIVE_INFINITY);
  }

  /** Returns an engine whose BSC admits every category with any similarity. */
  public static <P> RecallEngine<P> of(
      PatternSpace<P> space, ModelOperator<P> operator, SimilarityMeasure<P> similarity) {
    return of(space, operator, similarity, new SimilarityCut<>(similarity, 0));
  }

  /** Returns this engine with another way to pick μ. */
  public RecallEngine<P> withSelection(Selection selection) {
    return new RecallEngine<>(appraiser, operator, selection, misfitLimit);
  }

  /** Returns this engine calling a pattern unknown when its {@link Scores#misfit} is above this. */
  public RecallEngine<P> withMisfitLimit(double limit) {
    return new RecallEngine<>(appraiser, operator, selection, limit);
  }

  /** Recalls one pattern. */
  public Recall<P> recall(P pattern) {
    return recallBlock(List.of(pattern)).get(0);
  }

  /** Recalls each pattern on the calling thread, with the same results as one at a time. */
  public List<Recall<P>> recallAll(List<P> patterns) {
    return recallAll(patterns, Job.defaults().withThreads(1));
  }

  /** Recalls each pattern on the job's threads, with the same results as one at a time. */
  public List<Recall<P>> recallAll(List<P> patterns, Job job) {
    return job.mapBlocks(patterns, BLOCK, this::recallBlock);
  }

  private List<Recall<P>> recallBlock(List<P> patterns) {
    List<P> held = List.copyOf(patterns);
    held.forEach(space()::check);
    List<P> models = operator.applyAll(held);
    List<Appraisal> openings = appraiser.appraise(models, CategorySet.none());
    List<Recall<P>> recalls = new ArrayList<>(models.size());
    for (int i = 0; i < models.size(); i++) {
      recalls.add(conclude(models.get(i), openings.get(i)));
    }
    return recalls;
  }

  private Recall<P> conclude(P model, Appraisal opening) {
    CategorySet supported = opening.select(categories().all());
    Similarities evidence =
        supported.isEmpty()
            ? Similarities.priors(categories())
            : opening.similarities().within(supported);
    Search<P> search = new Search<>(this, model, opening, evidence);
    if (!(opening.misfit() <= misfitLimit)) {
      return new Recall<>(search, CategorySet.none());
    }
    Optional<CategorySet> goal = selection.goal(evidence);
    return goal.isPresent()
        ? new Recall<>(search, goal.get().and(supported))
        : new Recall<>(search, search.toFixedPoint());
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

  Appraiser<P> appraiser() {
    return appraiser;
  }

  P prototypeModel(int category) {
    return prototypeModels.get(category);
  }

  @Override
  public String partName() {
    return "recall-engine";
  }

  @Override
  public void save(PartWriter out) {
    out.write(space()).write(similarity()).write(classifier());
    out.write(operator).write(selection).writeDouble(misfitLimit);
  }

  static RecallEngine<Object> read(PartReader in) {
    Appraiser<Object> appraiser =
        new Appraiser<Object>(
            in.read(PatternSpace.class),
            in.read(SimilarityMeasure.class),
            in.read(RoughClassifier.class));
    RecallEngine<Object> engine =
        new RecallEngine<Object>(
            appraiser, in.read(ModelOperator.class), in.read(Selection.class), in.readDouble());
    engine.tryParts();
    return engine;
  }

  /** Parts that do not fit each other should fail on loading, not at the first use. */
  private void tryParts() {
    try {
      appraiser.appraise(space().zero(), CategorySet.none());
    } catch (RuntimeException e) {
      // The pattern 0 is the cheapest to score, but a measure need not be defined there.
      appraiser.appraise(prototypeModel(0), CategorySet.none());
    }
  }
}
