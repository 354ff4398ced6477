package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Trains a {@link SymbolRecognizer}: kernel least squares, in the views that validate best. */
final class SymbolTraining {
  /** So many different strings are kept to judge fit by. */
  private static final int MOST_STORED = 5000;

  /** More copies of one example than this add time to the fit, and nothing else. */
  private static final int MOST_COPIES = 16;

  private static final int MISFIT_PROBES = 1000;
  private static final double REFUSALS = 0.01;

  /** The limit of misfit when there is only one string to go by. */
  private static final double USUAL_LIMIT = 0.5;

  /** Foreign strings have a misfit near 1, so a limit that is extrapolated stays below this. */
  private static final double WIDEST_LIMIT = 0.9;

  /** Edits are counted only if that takes at most so many steps for all pairs of examples. */
  private static final double MOST_EDIT_STEPS = 1e10;

  private SymbolTraining() {}

  static SymbolRecognizer train(List<Example<String>> given, SymbolRecognizer.Unit unit, Job job) {
    TrainingSet<Symbols> examples = TrainingSet.of(given).map(unit::split, job);
    List<Integer> taught = Copies.atMost(MOST_COPIES, examples);
    List<Example<Symbols>> kept = taught.stream().map(examples::example).toList();
    checkEachLabelHasSymbols(kept, examples.labels());
    List<Example<Symbols>> shuffled = new ArrayList<>(kept);
    Collections.shuffle(shuffled, new Random(job.seed()));

    TrainingSet<Symbols> teachers = examples.subset(taught);
    ViewSearch.Settings settings =
        new ViewSearch(StringLens.fit(teachers), shuffled, job).run(affordableViews(teachers));
    Fit<Symbols> fit =
        LeastSquares.overKernel(teachers, settings.resemblance(), settings.penalty(), job);

    Set<Symbols> seen = new HashSet<>();
    List<Example<Symbols>> stored =
        shuffled.stream()
            .filter(example -> example.input().size() > 0 && seen.add(example.input()))
            .limit(MOST_STORED)
            .toList();
    StringScorer scorer = new StringScorer(fit.discriminant(), settings.resemblance(), stored);
    double limit =
        misfitLimit(job.map(Math.min(MISFIT_PROBES, stored.size()), scorer::heldOutMisfit));
    Fit<Symbols> whole = fit.within(taught).withDiscriminant(scorer);
    return new SymbolRecognizer(
        Assembly.of(Symbols.space(), new IdentityOperator<>(), examples, whole, limit),
        unit,
        scorer);
  }

  private static void checkEachLabelHasSymbols(
      List<Example<Symbols>> examples, List<String> labels) {
    Set<String> filled =
        examples.stream()
            .filter(example -> example.input().size() > 0)
            .map(Example::label)
            .collect(Collectors.toSet());
    for (String label : labels) {
      Require.that(filled.contains(label), "every string of '%s' is empty", label);
    }
  }

  private static List<StringView> affordableViews(TrainingSet<Symbols> examples) {
    double length = examples.inputs().stream().mapToInt(Symbols::size).average().orElse(0);
    double pairs = Math.pow(Math.min(examples.size(), MOST_STORED), 2);
    boolean countsEdits = pairs * length * Math.ceil(length / Long.SIZE) <= MOST_EDIT_STEPS;
    return Stream.of(StringView.values())
        .filter(v -> countsEdits || v != StringView.EDITS)
        .toList();
  }

  private static double misfitLimit(List<Double> heldOut) {
    double[] misfits = heldOut.stream().mapToDouble(m -> m).filter(m -> m > 0).toArray();
    return misfits.length < 2
        ? USUAL_LIMIT
        : Math.min(WIDEST_LIMIT, Calibration.misfitLimit(misfits, REFUSALS));
  }
}
