package io.github.recognitron.sdk;

import static java.util.stream.Collectors.joining;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.internal.Least;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.operators.table.RowEncoder;
import io.github.recognitron.operators.table.TaughtRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which columns matter to a model of a table, and to one result. It puts the cells of taught
 * rows in the place of a row's own and watches the probabilities, so it serves any scorer.
 */
final class RowExplainer {
  /**
   * Each column is probed in so many rows, and in fewer if there are more columns than the next.
   */
  private static final int PROBES = 64;

  /** Only so many of the most important columns are asked whether they decided a row. */
  private static final int MOST_COLUMNS = 64;

  private static final int DONORS = 12;
  private static final int SHOWN = 3;

  /** A column whose swapping costs less probability than this decided nothing. */
  private static final double LEAST_FALL = 0.005;

  private final SimilarityMeasure<float[]> measure;
  private final RowEncoder encoder;
  private final List<Example<double[]>> taught;
  private final Schema schema;
  private volatile @Nullable Survey survey;

  /** What is worked out once, when an explanation is first asked for. */
  private record Survey(List<float[]> patterns, List<float[]> shuffled, List<Double> shares) {}

  RowExplainer(SimilarityMeasure<float[]> measure, RowEncoder encoder, TaughtRows taught) {
    this.measure = measure;
    this.encoder = encoder;
    this.taught = taught.examples();
    this.schema = encoder.schema();
  }

  private Survey survey() {
    Survey known = survey;
    if (known == null) {
      List<float[]> patterns = taught.stream().map(row -> encoder.encode(row.input())).toList();
      List<float[]> shuffled = new ArrayList<>(patterns);
      Collections.shuffle(shuffled, new Random(0));
      double[] sways = columns().mapToDouble(column -> sway(column, shuffled)).toArray();
      double total = Arrays.stream(sways).sum();
      List<Double> shares =
          Arrays.stream(sways).mapToObj(s -> total > 0 ? s / total : 1.0 / sways.length).toList();
      known = new Survey(patterns, shuffled, shares);
      survey = known;
    }
    return known;
  }

  private IntStream columns() {
    return IntStream.range(0, taught.isEmpty() ? 0 : schema.names().size());
  }

  /** Both sides take another row's cell, as a scorer may know a taught row by heart. */
  private double sway(int column, List<float[]> rows) {
    int affordable = Math.max(8, PROBES * MOST_COLUMNS / schema.names().size());
    int count = Math.min(Math.min(PROBES, affordable), rows.size());
    List<float[]> probes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      probes.add(swapped(rows.get(i), column, rows.get((i + 1) % count)));
      probes.add(swapped(rows.get(i), column, rows.get((i + 2) % count)));
    }
    List<Similarities> results = probabilities(probes);
    double sway = 0;
    for (int i = 0; i < results.size(); i += 2) {
      for (int j = 0; j < results.get(i).size(); j++) {
        sway += Math.abs(results.get(i).get(j) - results.get(i + 1).get(j));
      }
    }
    return sway;
  }

  private float[] swapped(float[] pattern, int column, float[] donor) {
    float[] swapped = pattern.clone();
    int from = encoder.start(column);
    System.arraycopy(donor, from, swapped, from, encoder.start(column + 1) - from);
    return swapped;
  }

  private List<Similarities> probabilities(List<float[]> patterns) {
    CategorySet all = measure.categories().all();
    return measure.logAffinitiesOfAll(patterns, Collections.nCopies(patterns.size(), all)).stream()
        .map(scores -> Similarities.of(scores, all, measure.categories()))
        .toList();
  }

  Map<String, Double> importances() {
    return byName(survey().shares(), 0);
  }

  Map<String, Double> decisive(float[] pattern, int category) {
    List<float[]> donors = survey().shuffled().subList(0, Math.min(DONORS, taught.size()));
    double own = probabilities(List.of(pattern)).get(0).get(category);
    List<Double> falls = new ArrayList<>(Collections.nCopies(schema.names().size(), 0.0));
    for (int column : leading(importances(), MOST_COLUMNS)) {
      List<float[]> probes = donors.stream().map(donor -> swapped(pattern, column, donor)).toList();
      double sum = probabilities(probes).stream().mapToDouble(p -> p.get(category)).sum();
      falls.set(column, own - sum / donors.size());
    }
    return byName(falls, LEAST_FALL);
  }

  private Map<String, Double> byName(List<Double> figures, double least) {
    Map<String, Double> sorted = new LinkedHashMap<>();
    columns()
        .filter(column -> figures.get(column) >= least)
        .boxed()
        .sorted(Comparator.comparingDouble(column -> -figures.get(column)))
        .forEach(column -> sorted.put(schema.names().get(column), figures.get(column)));
    return Collections.unmodifiableMap(sorted);
  }

  List<Match> nearest(float[] pattern, int count) {
    return Match.nearest(taught, distances(pattern), count);
  }

  /** Each column counts by its importance, so that useless ones do not choose the neighbours. */
  private double[] distances(float[] pattern) {
    Survey known = survey();
    double[] weights = new double[pattern.length];
    columns()
        .forEach(
            c ->
                Arrays.fill(
                    weights, encoder.start(c), encoder.start(c + 1), known.shares().get(c)));
    double[] distances = new double[taught.size()];
    for (int i = 0; i < distances.length; i++) {
      float[] other = known.patterns().get(i);
      for (int k = 0; k < pattern.length; k++) {
        distances[i] += weights[k] * (pattern[k] - other[k]) * (pattern[k] - other[k]);
      }
      distances[i] = Math.sqrt(distances[i]);
    }
    return distances;
  }

  /** Returns a line for the deciding columns of each nearest row, and one for each such cell. */
  List<String> reasons(float[] pattern, int category) {
    Map<String, Double> decisive = decisive(pattern, category);
    List<Object> cells = schema.row(encoder.values(pattern)).cells();
    List<String> lines = new ArrayList<>();
    List<Integer> shown = leading(decisive.isEmpty() ? importances() : decisive, SHOWN);
    for (int i : Least.sortedPositions(distances(pattern), SHOWN)) {
      List<Object> its = schema.row(taught.get(i).input()).cells();
      lines.add(
          shown.stream()
              .map(column -> cell(column, its))
              .collect(joining(", ", "in " + taught.get(i).name() + ", ", "")));
    }
    for (int column : leading(decisive, SHOWN)) {
      boolean dated = schema.inputs().get(column).role() == Role.DATE; // It cannot be decoded.
      lines.add(
          String.format(
              Locale.ROOT,
              "because %s: with other rows' cells there, the probability is %.2f less",
              dated ? "of " + schema.names().get(column) : cell(column, cells),
              decisive.get(schema.names().get(column))));
    }
    if (lines.isEmpty() && !taught.isEmpty()) {
      lines.add("no one column decided it");
    }
    return lines;
  }

  private List<Integer> leading(Map<String, Double> columns, int count) {
    return columns.keySet().stream().limit(count).map(schema.names()::indexOf).toList();
  }

  private String cell(int column, List<Object> cells) {
    String text = Schema.text(cells.get(column));
    return schema.names().get(column) + " is " + (text.isEmpty() ? "empty" : text);
  }
}
