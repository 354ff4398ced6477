package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Blocks.Share;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.recall.Outcome;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Evaluation;
import io.github.recognitron.sdk.Match;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Teachable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The pages of the recognisers that give each input one label. */
public final class ClassifierPages {
  private static final int LIKELIEST = 5;
  private static final int MISTAKES = 25;

  private ClassifierPages() {}

  /** Adds one input's result. */
  public static void recognition(
      Report report, String input, Classifier<?, ?> model, Recognition<?> result, double coverage) {
    Object candidates =
        result.isCalibrated(coverage)
            ? Blocks.labels(result.candidates(coverage))
            : "any (too few examples to say)";
    report.result(
        input,
        List.of("outcome", "label", "probability", "candidates"),
        List.of(
            name(result.outcome()),
            result.bestGuess(),
            new Share(result.probability()),
            candidates),
        () ->
            Html.join(
                Html.of("<p>{}.</p>", Blocks.shortened(capitalised(result.toString()), 600)),
                Blocks.beside(likeliest(result, candidates, coverage), nearest(result)),
                alignment(model, result),
                Blocks.subheading("Stages of recall"),
                Stages.of(result.recall())));
  }

  private static String name(Outcome outcome) {
    return outcome.name().toLowerCase(Locale.ROOT);
  }

  private static String capitalised(String sentence) {
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }

  private static Html likeliest(Recognition<?> result, Object candidates, double coverage) {
    return Html.join(
        Blocks.subheading("Likeliest labels"),
        Blocks.table(
            List.of("label", "probability"),
            result.probabilities().entrySet().stream()
                .limit(LIKELIEST)
                .map(entry -> List.of(entry.getKey(), new Share(entry.getValue())))
                .toList()),
        Blocks.note("Candidates at ", Blocks.percent(coverage), " coverage: ", candidates));
  }

  private static Html nearest(Recognition<?> result) {
    List<Match> matches = result.nearest(LIKELIEST);
    return matches.isEmpty()
        ? Html.NOTHING
        : Html.join(
            Blocks.subheading("Nearest examples"),
            Blocks.table(
                List.of("example", "label", "distance"),
                matches.stream().map(m -> List.of(m.name(), m.label(), m.distance())).toList()));
  }

  private static Html alignment(Classifier<?, ?> model, Recognition<?> result) {
    if (model instanceof Teachable<?, ?, ?, ?> teachable
        && result.recall().model() instanceof Sequence input) {
      for (Match match : result.nearest(1)) {
        if (teachable.exampleModel(match.name()) instanceof Sequence example) {
          return Html.join(
              Blocks.subheading("Alignment with " + match.name()),
              Blocks.note(
                  "Grey lines join the frames that were paired with this example of ",
                  Blocks.label(match.label()),
                  ". Both are drawn as the recogniser sees them."),
              Alignment.of(input, example, match.alignment()));
        }
      }
    }
    return Html.NOTHING;
  }

  /** Fills the page of {@code evaluate}. */
  public static void evaluation(Report report, Evaluation evaluation) {
    Scorecard card = new Scorecard(evaluation.taught(), "examples");
    evaluation.trials().forEach(t -> card.add(t.truth(), t.guess(), t.probability()));
    List<Evaluation.Trial> mistakes = evaluation.mistakes();
    List<List<?>> rows = new ArrayList<>();
    for (Evaluation.Trial t : mistakes.subList(0, Math.min(MISTAKES, mistakes.size()))) {
      rows.add(
          List.of(t.name(), t.truth(), t.guess(), new Share(t.probability()), name(t.outcome())));
    }
    card.addTo(
        report,
        Blocks.figures(
            "accuracy", Blocks.percent(evaluation.accuracy()),
            "examples", evaluation.trials().size(),
            "mistakes", mistakes.size(),
            "called unknown", Blocks.percent(evaluation.unknown()),
            "truth among the candidates", Blocks.percent(evaluation.coverage()),
            "candidates, on average", evaluation.meanCandidates()),
        "Every example counts once.",
        rows.isEmpty()
            ? List.of()
            : List.of(
                Blocks.note("The wrong guesses, the most confident first."),
                Blocks.table(
                    List.of("input", "truth", "taken for", "probability", "outcome"), rows),
                Blocks.onlyFirst(rows.size(), mistakes.size(), "mistakes")));
  }
}
