package io.github.recognitron.examples;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.Ellipsoid;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.similarity.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Prints the test error of each family of similarity measures, as a Markdown table. Each argument
 * is a folder with {@code train.csv} and {@code test.csv}.
 */
public final class CompareMeasures {
  /** Parzen widths to try, as shares of the root of the number of columns. */
  private static final double[] WIDTHS = {0.01, 0.02, 0.03, 0.05};

  /** Makes a measure from what is known, given a width that it may ignore. */
  private interface Family {
    SimilarityMeasure<float[]> of(Exemplars<float[], float[]> known, double width);
  }

  private final int columns;
  private final InnerProductSpace space;
  private final List<Example<float[]>> train;
  private final List<Example<float[]>> test;

  private CompareMeasures(Path folder) throws IOException {
    var rawTrain = VectorFiles.labelled(folder.resolve("train.csv")).examples();
    var rawTest = VectorFiles.labelled(folder.resolve("test.csv")).examples();
    columns = rawTrain.get(0).input().length;
    space = InnerProductSpace.real(columns);
    List<DoubleSummaryStatistics> ranges =
        IntStream.range(0, columns)
            .mapToObj(c -> rawTrain.stream().mapToDouble(e -> e.input()[c]).summaryStatistics())
            .toList();
    train = rawTrain.stream().map(example -> scaled(example, ranges)).toList();
    test = rawTest.stream().map(example -> scaled(example, ranges)).toList();
  }

  /** Maps each column's training range to [0, 1], since some measures refuse negative values. */
  private static Example<float[]> scaled(
      Example<double[]> example, List<DoubleSummaryStatistics> ranges) {
    float[] values = new float[ranges.size()];
    for (int c = 0; c < values.length; c++) {
      double span = ranges.get(c).getMax() - ranges.get(c).getMin();
      values[c] =
          span == 0 ? 0 : (float) Math.max(0, (example.input()[c] - ranges.get(c).getMin()) / span);
    }
    return Example.of(ConstantCoordinate.append(values), example.label());
  }

  /** Runs the comparison. */
  public static void main(String[] args) throws IOException {
    if (args.length == 0) {
      throw new IllegalArgumentException("give at least one folder with train.csv and test.csv");
    }
    Map<String, StringBuilder> rows = new LinkedHashMap<>();
    StringBuilder header = new StringBuilder("| Measure |");
    for (String folder : args) {
      header
          .append(" ")
          .append(Path.of(folder).getFileName())
          .append(", prototypes | all examples |");
      CompareMeasures data = new CompareMeasures(Path.of(folder));
      data.families()
          .forEach(
              (name, family) ->
                  rows.computeIfAbsent(name, n -> new StringBuilder("| " + n + " |"))
                      .append(data.cell(family, name.startsWith("Parzen"), false))
                      .append(data.cell(family, name.startsWith("Parzen"), true)));
    }
    System.out.println(header);
    System.out.println("|---|" + "--:|".repeat(2 * args.length));
    rows.values().forEach(System.out::println);
  }

  private Map<String, Family> families() {
    Distance<float[]> euclidean = Distances.euclidean(space);
    Map<String, Family> all = new LinkedHashMap<>();
    all.put("Euclidean", (known, width) -> Measures.inverseDistance(known, euclidean));
    all.put(
        "Minkowski, m = 1",
        (known, width) -> Measures.inverseDistance(known, Distances.minkowski(space, 1)));
    all.put(
        "Canberra", (known, width) -> Measures.inverseDistance(known, Distances.canberra(space)));
    all.put(
        "Czekanowski",
        (known, width) -> Measures.inverseDistance(known, Distances.czekanowski(space)));
    all.put("Ellipsoid, fitted", (known, width) -> whitened(known));
    all.put("Inner product", (known, width) -> Measures.innerProduct(known, space));
    all.put(
        "Weighted Dice",
        (known, width) -> Measures.coefficient(known, Likeness.weightedDice(space)));
    all.put("Jaccard", (known, width) -> Measures.coefficient(known, Likeness.jaccard(space)));
    all.put(
        "Jaccard, binary",
        (known, width) -> Measures.coefficient(known, Likeness.binaryJaccard(space, 0.5)));
    all.put("Parzen mean", (known, width) -> Measures.parzen(known, gaussian(width)));
    all.put("Parzen maximum", (known, width) -> Measures.parzenMaximum(known, gaussian(width)));
    return all;
  }

  private Likeness<float[]> gaussian(double width) {
    return Likeness.window(Window.gaussian(width * Math.sqrt(columns)), Distances.euclidean(space));
  }

  private SimilarityMeasure<float[]> whitened(Exemplars<float[], float[]> known) {
    var patterns = InnerProductSpace.real(columns + 1);
    Ellipsoid ellipsoid = Ellipsoid.fit(patterns, train.stream().map(Example::input).toList(), 0.2);
    return Measures.inverseDistance(known.through(ellipsoid), Distances.euclidean(patterns));
  }

  private String cell(Family family, boolean hasWidth, boolean allExamples) {
    double width = hasWidth ? bestWidth(family, allExamples) : 0;
    double error = error(family, width, allExamples, train, test);
    return Double.isFinite(error)
        ? String.format(Locale.ROOT, " %.1f |", 100 * error)
        : " refused |";
  }

  /** Holds back every fifth training row to choose the width. */
  private double bestWidth(Family family, boolean allExamples) {
    Map<Boolean, List<Example<float[]>>> parts =
        IntStream.range(0, train.size())
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    i -> i % 5 == 4, Collectors.mapping(train::get, Collectors.toList())));
    List<Example<float[]>> kept = parts.getOrDefault(false, List.of());
    List<Example<float[]>> heldBack = parts.getOrDefault(true, List.of());
    return WIDTHS[
        Vectors.argMax(
            Arrays.stream(WIDTHS)
                .map(w -> -error(family, w, allExamples, kept, heldBack))
                .toArray())];
  }

  /** Returns the share of rows not recognised rightly, or ∞ if the measure is refused. */
  private double error(
      Family family,
      double width,
      boolean allExamples,
      List<Example<float[]>> learned,
      List<Example<float[]>> asked) {
    var patterns = InnerProductSpace.real(columns + 1);
    var operator = ConstantCoordinate.OPERATOR;
    var known =
        Exemplars.of(patterns, operator, TrainingSet.of(learned), Distances.euclidean(patterns));
    if (!allExamples) {
      known = Exemplars.of(patterns, operator, known.categories());
    }
    SimilarityMeasure<float[]> measure;
    try {
      measure = family.of(known.through(operator), width);
    } catch (IllegalArgumentException cannotSeparate) {
      return Double.POSITIVE_INFINITY;
    }
    var recalls =
        RecallEngine.of(patterns, operator, measure)
            .recallAll(asked.stream().map(Example::input).toList(), Job.defaults());
    return IntStream.range(0, asked.size())
        .map(i -> recalls.get(i).label().equals(Optional.of(asked.get(i).label())) ? 0 : 1)
        .average()
        .orElse(0);
  }
}
