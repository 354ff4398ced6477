package io.github.recognitron.grammars.views;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.grammars.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the views of strings, and the penalty, by left-out scores on a sample. It starts from the
 * best single view, and adds each of the next few that helps.
 */
final class ViewSearch {
  private static final int SAMPLE = 576;

  /** A label is sampled with at least so many examples, so that one can be left out. */
  private static final int FEWEST_OF_LABEL = 5;

  /** With fewer examples to leave out than this, the best view would be a matter of luck. */
  private static final int FEWEST_JUDGES = 10;

  private static final int MOST_VIEWS = 4;
  private static final double USUAL_PENALTY = 0.03;
  private static final List<Double> PENALTIES = List.of(0.004, USUAL_PENALTY, 0.25, 1.0);

  /** Strings that all look alike in a view have no spread to go by. */
  private static final double LEAST_USUAL_DISTANCE = 0.5;

  record Settings(StringResemblance resemblance, double penalty) {}

  /** A view, with the resemblance of every pair in the sample. */
  private record Table(StringResemblance.Scaled view, List<float[]> rows) {}

  private record Trial(List<Table> tables, double penalty, double loss) {}

  private final ViewScorer.KernelLearner learner;
  private final StringLens lens;
  private final List<Symbols> strings;
  private final TrainingSet<Integer> sample;
  private final Job job;

  /** Samples the examples in the order of {@code shuffled}, which lists their positions. */
  ViewSearch(
      ViewScorer.KernelLearner learner,
      TrainingSet<Symbols> examples,
      List<Integer> shuffled,
      Job job) {
    double share = (double) SAMPLE / shuffled.size();
    List<Integer> chosen =
        shuffled.stream()
            .collect(
                Collectors.groupingBy(examples::category, LinkedHashMap::new, Collectors.toList()))
            .values()
            .stream()
            .flatMap(
                own -> own.stream().limit(Math.max(FEWEST_OF_LABEL, (long) (share * own.size()))))
            .limit(SAMPLE + SAMPLE / 4)
            .toList();
    this.learner = learner;
    this.lens = StringLens.fit(examples);
    this.strings = chosen.stream().map(examples::input).toList();
    this.sample =
        TrainingSet.of(
                IntStream.range(0, chosen.size())
                    .mapToObj(i -> Example.of(i, examples.example(chosen.get(i)).label()))
                    .toList())
            .withGroupsJoined(chosen.stream().mapToInt(examples::group).toArray());
    this.job = job;
  }

  /** Chooses among the views, or else takes those of them that are safest without evidence. */
  Settings run(List<StringView> views) {
    double judges = Arrays.stream(sample.counts()).filter(count -> count > 1).sum();
    if (sample.labels().size() == 1 || judges < FEWEST_JUDGES) {
      Stream<StringView> safest = Stream.of(StringView.SHORT_RUNS, StringView.EDITS);
      return settings(safest.filter(views::contains).map(this::table).toList(), USUAL_PENALTY);
    }
    Job.Step step = job.begin("comparing views", views.size());
    List<Trial> singles = new ArrayList<>();
    for (StringView view : views) {
      singles.add(attempt(List.of(table(view))));
      step.advance(1);
    }
    singles.sort(Comparator.comparingDouble(Trial::loss));
    Trial best = singles.get(0);
    for (Trial next : singles.subList(1, MOST_VIEWS)) {
      Trial both = attempt(Stream.concat(best.tables().stream(), next.tables().stream()).toList());
      best = both.loss() < best.loss() ? both : best;
    }
    return settings(best.tables(), best.penalty());
  }

  private Settings settings(List<Table> tables, double penalty) {
    return new Settings(
        new StringResemblance(lens, tables.stream().map(Table::view).toList()), penalty);
  }

  private Table table(StringView view) {
    Function<Symbols, double[]> measure = lens.distances(view, strings);
    List<double[]> distances = job.map(strings.size(), i -> measure.apply(strings.get(i)));
    double mean = distances.stream().flatMapToDouble(Arrays::stream).average().orElseThrow();
    var scaled = new StringResemblance.Scaled(view, Math.max(LEAST_USUAL_DISTANCE, mean));
    return new Table(
        scaled,
        distances.stream()
            .map(row -> Vectors.narrow(Arrays.stream(row).map(scaled::resemblance).toArray()))
            .toList());
  }

  private Trial attempt(List<Table> tables) {
    Resemblance<Integer> mean =
        landmarks ->
            example -> {
              float[] row = new float[landmarks.size()];
              for (Table table : tables) {
                float[] own = table.rows().get(example);
                for (int i = 0; i < row.length; i++) {
                  row[i] += own[landmarks.get(i)] / tables.size();
                }
              }
              return row;
            };
    return PENALTIES.stream()
        .map(p -> new Trial(tables, p, loss(learner.fit(sample, mean, p, job))))
        .min(Comparator.comparingDouble(Trial::loss))
        .orElseThrow();
  }

  /** Squared error, except that a score beyond its target is not wrong. */
  private double loss(Fit<Integer> fit) {
    double loss = 0;
    for (int i = 0; i < fit.judged().size(); i++) {
      Scores scores = fit.heldOut().get(i);
      int truth = sample.category(fit.judged().get(i));
      for (int j = 0; j < scores.size(); j++) {
        double shortfall = Math.max(0, j == truth ? 1 - scores.get(j) : scores.get(j));
        loss += shortfall * shortfall;
      }
    }
    return loss;
  }
}
