package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.Typicality;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a {@link Classifier} made of one input, and why.
 *
 * @param <P> the type of pattern
 */
public final class Recognition<P> {
  private static final int MATCHES_EXPLAINED = 3;
  private static final int LABELS_EXPLAINED = 8;

  private final Recall<P> recall;
  private final Classifier<?, P> classifier;

  Recognition(Recall<P> recall, Classifier<?, P> classifier) {
    this.recall = recall;
    this.classifier = classifier;
  }

  /** Returns whether the input was recognised, tied between labels, or fits nothing taught. */
  public Outcome outcome() {
    return recall.outcome();
  }

  /** Returns the label, or nothing if the input is unknown or ambiguous. */
  public Optional<String> label() {
    return recall.label();
  }

  /** Returns the most likely label, whatever the outcome. */
  public String bestGuess() {
    return recall.categories().label(recall.bestGuess());
  }

  /**
   * Returns the probability that the best guess is right, if the input has a taught label. With one
   * label that would always be 1, so it is then a rough chance that the input has the label at all,
   * which is a half where the default rule calls it unknown.
   */
  public double probability() {
    return probability(recall.bestGuess());
  }

  private double probability(int category) {
    double typicality = typicality();
    return recall.categories().size() > 1
        ? recall.evidence().get(category)
        : typicality / (typicality + Typicality.DEFAULT_REFUSAL_RATE);
  }

  /**
   * Returns how well the input fitted: the share of real inputs that fit no better. It is spread
   * evenly from 0 to 1 over real inputs, and below the refusal rate the input is unknown.
   */
  public double typicality() {
    return recall.evidence().hasEvidence() && !recall.isTooDamaged()
        ? classifier.assembly().typicality().of(recall.misfit())
        : 0;
  }

  /** Returns every label's probability, the most likely first. */
  public Map<String, Double> probabilities() {
    Map<String, Double> probabilities = new LinkedHashMap<>();
    for (int category : byEvidence(recall.categories().all())) {
      probabilities.put(recall.categories().label(category), probability(category));
    }
    return Collections.unmodifiableMap(probabilities);
  }

  /** Returns labels, the most likely first, that hold the truth 95% of the time. */
  public List<String> candidates() {
    return candidates(Calibration.DEFAULT_COVERAGE);
  }

  /**
   * Returns labels that hold the truth with the given probability. That is all of them if {@link
   * #isCalibrated} is false.
   */
  public List<String> candidates(double coverage) {
    CategorySet conformal = classifier.calibration().candidates(recall.evidence(), coverage);
    return labels(replacedShare() == 0 ? conformal : conformal.or(likeliest(coverage)));
  }

  /** Held-out examples were whole, so a restored input also needs labels whose chances add up. */
  private CategorySet likeliest(double coverage) {
    CategorySet likeliest = CategorySet.none();
    double chance = 0;
    for (int category : byEvidence(recall.categories().all())) {
      likeliest = chance < coverage ? likeliest.or(CategorySet.of(category)) : likeliest;
      chance += recall.evidence().get(category);
    }
    return likeliest;
  }

  /**
   * Returns the share of the input that recall filled in from memory, which is 0 for a clean one.
   */
  public double replacedShare() {
    return recall.replacedShare();
  }

  /**
   * Returns the trust in each value of the pattern: 1 if it was kept, down to 0 if it was replaced.
   */
  public float[] trust() {
    return recall.trust();
  }

  /** Returns whether training had enough examples to promise this coverage with fewer labels. */
  public boolean isCalibrated(double coverage) {
    return classifier.calibration().supports(coverage);
  }

  /** Returns what each stage of recall was offered and what it kept. */
  public List<Stage<P>> stages() {
    return recall.stages();
  }

  /** Returns the prototype's model that recall settled on; a blend if ambiguous, 0 if unknown. */
  public P recalled() {
    return recall.recalled();
  }

  /** Returns up to so many stored examples, nearest first; none if the recogniser stores none. */
  public List<Match> nearest(int count) {
    Require.that(count >= 0, "the number of examples cannot be %d", count);
    return classifier.nearest(recall.restored(), count);
  }

  /** Returns the engine's own result, in terms of category numbers. */
  public Recall<P> recall() {
    return recall;
  }

  /** Returns a few lines of English on how this result came about. */
  public List<String> explain() {
    List<String> lines = new ArrayList<>(List.of(verdict()));
    for (Match match : nearest(MATCHES_EXPLAINED)) {
      lines.add(format("near %s ('%s'), at %.3g", match.name(), match.label(), match.distance()));
    }
    lines.addAll(classifier.reasons(recall.restored(), recall.bestGuess()));
    CategorySet before = recall.categories().all();
    int number = 0;
    for (Stage<P> stage : stages()) {
      CategorySet dropped = before.filter(category -> !stage.kept().contains(category));
      lines.add(
          format("stage %d kept %s and dropped %s", ++number, list(stage.kept()), list(dropped))
              + (stage.replaced() > 0
                  ? format(", with %.0f%% of the input replaced", Math.ceil(100 * stage.replaced()))
                  : ""));
      before = stage.kept();
    }
    if (outcome() != Outcome.UNKNOWN && Double.isFinite(classifier.engine().misfitLimit())) {
      lines.add(format("%.0f%% of real inputs fit no better", 100 * typicality()));
    }
    if (!isCalibrated(Calibration.DEFAULT_COVERAGE) && recall.categories().size() > 1) {
      lines.add("every label is a candidate: too few examples could be held out to rule any out");
    }
    return lines;
  }

  private String verdict() {
    double limit = classifier.engine().misfitLimit();
    return switch (outcome()) {
      case RECOGNIZED ->
          format("recognised as '%s', with probability %.3f", bestGuess(), probability());
      case AMBIGUOUS -> "ambiguous: the evidence is tied between " + list(recall.survivors());
      case UNKNOWN ->
          !recall.evidence().hasEvidence()
              ? "unknown: the input is empty, or resembles no category at all"
              : recall.misfit() <= limit
                  ? format(
                      "unknown: it is most like '%s', but too little of it can be trusted",
                      bestGuess())
                  : format(
                      "unknown: it is most like '%s', but its misfit of %.3g is above the limit of %.3g",
                      bestGuess(), recall.misfit(), limit);
    };
  }

  private List<Integer> byEvidence(CategorySet categories) {
    return categories.stream()
        .boxed()
        .sorted(Comparator.comparingDouble(category -> -recall.evidence().get(category)))
        .toList();
  }

  private List<String> labels(CategorySet categories) {
    return byEvidence(categories).stream().map(recall.categories()::label).toList();
  }

  private String list(CategorySet categories) {
    int more = categories.size() - LABELS_EXPLAINED;
    return categories.isEmpty()
        ? "nothing"
        : labels(categories).stream()
            .limit(LABELS_EXPLAINED)
            .collect(Collectors.joining("', '", "'", more > 0 ? "' and " + more + " more" : "'"));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for users.
  private static String format(String format, Object... arguments) {
    return String.format(Locale.ROOT, format, arguments);
  }

  @Override
  public String toString() {
    return verdict();
  }
}
