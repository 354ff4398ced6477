package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.classifiers.Typicality;
import io.github.recognitron.classifiers.copies.Conflicts;
import io.github.recognitron.classifiers.copies.Repeats;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.DivisibleSpace;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.recall.memory.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All of training that is the same for every kind of pattern, with the choices that its user made.
 * It groups repeated examples, runs a scorer, and from the held-out scores sets the probabilities,
 * the candidate sets, the limit of "unknown" and the prototypes. In a {@link DivisibleSpace} it
 * also keeps a {@link Memory}, from which recall restores damaged inputs. Immutable.
 *
 * @param <P> the type of pattern
 */
public final class Pipeline<P> {
  /** Suits discriminants whose targets are 0 and 1. */
  private static final double UNCALIBRATED_SHARPNESS = 5;

  private static final double DOMINANT = 0.8;

  private static final String UNSAVED =
      "this model was trained with a scorer or rough classifier that was chosen for it, and its"
          + " file does not say how to train those again; train a new model from the examples";

  /** Stands for the parts that were chosen for a model before it was saved. */
  private record Unsaved<P>() implements Scorer<P> {
    @Override
    public Fit<P> fit(TrainingSet<P> models, Job job) {
      throw Require.failure(UNSAVED);
    }
  }

  private final @Nullable Scorer<P> scorer;
  private final RoughClassifier.@Nullable Trainer<P> roughClassifier;
  private final double refusalRate;
  private final boolean namesOddExamples;
  private final boolean restores;

  private Pipeline(
      @Nullable Scorer<P> scorer,
      RoughClassifier.@Nullable Trainer<P> roughClassifier,
      double refusalRate,
      boolean namesOddExamples,
      boolean restores) {
    Typicality.checkRate(refusalRate);
    this.scorer = scorer;
    this.roughClassifier = roughClassifier;
    this.refusalRate = refusalRate;
    this.namesOddExamples = namesOddExamples;
    this.restores = restores;
  }

  /** Returns the pipeline that takes a preset's own scorer, and a cut of its SM as the BSC. */
  public static <P> Pipeline<P> defaults() {
    return new Pipeline<>(null, null, Typicality.DEFAULT_REFUSAL_RATE, false, true);
  }

  /** Returns this pipeline with a scorer in place of the usual one. */
  public Pipeline<P> withScorer(Scorer<P> scorer) {
    return new Pipeline<>(scorer, roughClassifier, refusalRate, namesOddExamples, restores);
  }

  /** Returns this pipeline with a BSC that is trained apart from the SM. */
  public Pipeline<P> withRoughClassifier(RoughClassifier.Trainer<P> roughClassifier) {
    return new Pipeline<>(scorer, roughClassifier, refusalRate, namesOddExamples, restores);
  }

  /** Returns this pipeline letting this share of real inputs be called unknown. */
  public Pipeline<P> withRefusalRate(double share) {
    return new Pipeline<>(scorer, roughClassifier, share, namesOddExamples, restores);
  }

  /** Returns this pipeline noting each example that looks unlike the others of its label. */
  public Pipeline<P> namingOddExamples() {
    return new Pipeline<>(scorer, roughClassifier, refusalRate, true, restores);
  }

  /** Returns this pipeline taking every input as it is, and keeping no examples to restore from. */
  public Pipeline<P> withoutRestoring() {
    return new Pipeline<>(scorer, roughClassifier, refusalRate, namesOddExamples, false);
  }

  /** Returns the share of real inputs that may be called unknown. */
  public double refusalRate() {
    return refusalRate;
  }

  /**
   * Trains on encoded examples.
   *
   * @param usual the scorer to take unless another was chosen
   */
  public Assembly<P> fit(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      TrainingSet<P> patterns,
      Scorer<P> usual,
      Job job) {
    Repeats<P> repeats = Repeats.find(models(space, operator, patterns, job), job);
    TrainingSet<P> models = repeats.grouped();
    List<Integer> taught = repeats.thinned();
    TrainingSet<P> teachers = taught.size() == models.size() ? models : models.subset(taught);
    Fit<P> whole = (scorer == null ? usual : scorer).fit(teachers, job).within(taught);
    boolean[] judgeable = spansGroups(models);
    // Copies add no evidence.
    Set<Integer> distinct = repeats.distinct(whole.judged());
    Fit<P> fit = whole.judgedOnly(i -> judgeable[models.category(i)] && distinct.contains(i));

    Calibration calibration = calibrate(fit, repeats, judgeable);
    Typicality typicality = typicality(fit.heldOut().isEmpty() ? whole : fit, fit);
    Categories<P> categories =
        Categories.of(
            models.labels(),
            PrototypeChoice.of(space, operator, patterns.inputs(), repeats, fit),
            models.counts());
    SimilarityMeasure<P> measure =
        DiscriminantSimilarity.softmax(
            space,
            operator,
            categories,
            Conflicts.over(
                fit.discriminant(),
                repeats,
                calibration.sharpness(),
                (model, j) -> space.same(model, operator.apply(categories.prototype(j)))),
            calibration.sharpness());
    RoughClassifier<P> classifier =
        roughClassifier == null
            ? new SimilarityCut<>(measure, calibration.cut())
            : roughClassifier.fit(space, operator, categories, teachers, job);
    RecallEngine<P> engine =
        RecallEngine.of(space, operator, measure, classifier)
            .withMisfitLimit(typicality.limit(refusalRate));
    return new Assembly<>(
        restores && space instanceof DivisibleSpace<P> divisible
            ? engine.withMemory(Memory.of(divisible, teachers, fit.heldOut(), job))
            : engine,
        calibration,
        typicality,
        this,
        notes(repeats, fit, calibration));
  }

  private static <P> TrainingSet<P> models(
      PatternSpace<P> space, ModelOperator<P> operator, TrainingSet<P> patterns, Job job) {
    return patterns.map(
        pattern -> {
          space.check(pattern);
          return operator.apply(pattern);
        },
        job);
  }

  /** Holding out a category's only group leaves nothing to recognise it by. */
  private static boolean[] spansGroups(TrainingSet<?> models) {
    boolean[] spans = new boolean[models.labels().size()];
    int[] last = new int[spans.length];
    Arrays.fill(last, -1);
    for (int i = 0; i < models.size(); i++) {
      int category = models.category(i);
      spans[category] |= last[category] >= 0 && last[category] != models.group(i);
      last[category] = models.group(i);
    }
    return spans;
  }

  /**
   * Nothing is known of a category that could not be held out, and without a dominant group too
   * little is left to stand for the whole model.
   */
  private static Calibration calibrate(Fit<?> fit, Repeats<?> repeats, boolean[] judgeable) {
    TrainingSet<?> models = repeats.grouped();
    int[] truth = fit.judged().stream().mapToInt(models::category).toArray();
    double judgeableShare =
        (double) Arrays.stream(models.categories()).filter(j -> judgeable[j]).count()
            / models.size();
    return Calibration.fit(fit.heldOut(), truth, UNCALIBRATED_SHARPNESS)
        .promisingAtMost(
            judgeable.length == 1 || repeats.largestGroupShare() > DOMINANT ? 0 : judgeableShare);
  }

  /**
   * With one example a label, each is held out only as a stranger to the rest. Unless the scorer
   * knows better, a real input should then fit no worse than the worst of those did.
   */
  private static Typicality typicality(Fit<?> any, Fit<?> fair) {
    double[] misfits = any.heldOut().stream().mapToDouble(Scores::misfit).toArray();
    if (!fair.heldOut().isEmpty()) {
      return Typicality.fit(misfits, fair.foreignMisfit());
    }
    return Typicality.ofLimit(
        Double.isFinite(any.foreignMisfit())
            ? any.foreignMisfit()
            : Arrays.stream(misfits).filter(m -> m > 0).max().orElse(Double.POSITIVE_INFINITY));
  }

  private List<String> notes(Repeats<P> repeats, Fit<P> fit, Calibration calibration) {
    List<String> notes = new ArrayList<>(Conflicts.notes(repeats));
    notes.addAll(repeats.notes());
    if (repeats.grouped().labels().size() > 1
        && !calibration.supports(Calibration.DEFAULT_COVERAGE)) {
      notes.add(
          "with so few examples, probabilities are rough and every label stays a candidate;"
              + " 19 different examples are enough, in labels that have two or more, and not"
              + " nearly all of one group");
    }
    if (namesOddExamples) {
      notes.addAll(OddExamples.notes(repeats.grouped(), fit));
    }
    return notes;
  }

  boolean canFit() {
    return !(scorer instanceof Unsaved);
  }

  void save(PartWriter out) {
    out.writeDouble(refusalRate).writeBoolean(scorer != null || roughClassifier != null);
    out.writeBoolean(restores);
  }

  /** Trainers are code, so a loaded model can be trained again only if it had the usual ones. */
  static <P> Pipeline<P> read(PartReader in) {
    Pipeline<P> rated = Pipeline.<P>defaults().withRefusalRate(in.readDouble());
    boolean hadOwnParts = in.readBoolean();
    Pipeline<P> pipeline = in.readBoolean() ? rated : rated.withoutRestoring();
    return hadOwnParts ? pipeline.withScorer(new Unsaved<>()) : pipeline;
  }
}
