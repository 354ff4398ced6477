package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.FeatureDiscriminant;
import io.github.recognitron.classifiers.Fit;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Moments;
import io.github.recognitron.core.Require;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.operators.ConstantCoordinate;
import java.util.Arrays;
import java.util.List;

/**
 * Labels rows of numbers, whose columns may be on any scale.
 *
 * <p>A pattern is the standardised row with a {@link ConstantCoordinate}, so that T loses nothing.
 * The SM is kernel least squares, and a row is unknown when it lies much farther from every stored
 * example than held-out rows did.
 */
public final class VectorRecognizer extends Classifier<double[], float[]> {
  /** Farther from the mean than so many deviations is as far as can be, and cannot overflow. */
  private static final double FARTHEST = 1e6;

  private static final double REFUSALS = 0.001;

  /**
   * Rows unlike the held-out ones should be unknown, and rows merely rarer than them should not.
   */
  private static final double ALLOWANCE = 1.5;

  /** The limit of misfit is at least this: about a third of the kernel's width. */
  private static final double LEAST_LIMIT = 0.05;

  private final double[] means;
  private final double[] factors;
  private final List<String> columns;
  private final String labelColumn;

  private VectorRecognizer(
      Assembly<float[]> assembly,
      double[] means,
      double[] factors,
      List<String> columns,
      String labelColumn) {
    super(assembly);
    Require.that(factors.length == means.length, "the columns' statistics do not pair up");
    Require.that(
        columns.isEmpty() || columns.size() == means.length,
        "%d names for %d columns",
        columns.size(),
        means.length);
    this.means = means;
    this.factors = factors;
    this.columns = List.copyOf(columns);
    this.labelColumn = labelColumn;
  }

  static VectorRecognizer train(List<Example<double[]>> examples, Job job) {
    TrainingSet<double[]> rows = TrainingSet.of(examples);
    int width = rows.input(0).length;
    Require.that(width > 0, "%s has no values", rows.name(0));
    Moments moments = new Moments(width);
    rows.map(row -> checked(row, width), job).inputs().forEach(moments::add);
    double[] means = moments.means();
    double[] factors = factors(means, moments.deviations());
    TrainingSet<float[]> features = rows.map(row -> standardised(row, means, factors), job);
    Fit<float[]> fit = LeastSquares.overVectors(features, job);
    double[] misfits =
        fit.heldOut().stream().mapToDouble(Scores::misfit).filter(misfit -> misfit > 0).toArray();
    double limit =
        rows.size() == 1 ? 1 : misfits.length == 0 ? 0 : Calibration.misfitLimit(misfits, REFUSALS);
    Assembly<float[]> assembly =
        Assembly.of(
            new VectorSpace(width + 1),
            ConstantCoordinate.OPERATOR,
            features.map(ConstantCoordinate::append, job),
            fit.with(new FeatureDiscriminant<>(ConstantCoordinate.OPERATOR, fit.discriminant())),
            Math.max(LEAST_LIMIT, Math.min(ALLOWANCE * limit, LARGEST_LIMIT)));
    return new VectorRecognizer(assembly, means, factors, List.of(), "");
  }

  /** Every resemblance has all but vanished by here, so the scores mean nothing. */
  private static final double LARGEST_LIMIT = 20;

  /** A constant column is ignored, unless all are: then a tenth of each value is its scale. */
  private static double[] factors(double[] means, double[] deviations) {
    Require.that(
        Arrays.stream(deviations).allMatch(Double::isFinite), "the values are too large to square");
    if (Arrays.stream(deviations).allMatch(deviation -> deviation == 0)) {
      return Arrays.stream(means)
          .map(mean -> Math.abs(mean) < Double.MIN_NORMAL * 100 ? 1 : 10 / Math.abs(mean))
          .toArray();
    }
    return Arrays.stream(deviations).map(deviation -> deviation > 0 ? 1 / deviation : 0).toArray();
  }

  private static double[] checked(double[] row, int width) {
    if (row.length != width) {
      throw Require.failure("expected %d values, but got %d", width, row.length);
    }
    for (int k = 0; k < width; k++) {
      if (!Double.isFinite(row[k])) {
        throw Require.failure("value %d is %s", k + 1, row[k]);
      }
    }
    return row;
  }

  private static float[] standardised(double[] row, double[] means, double[] factors) {
    float[] values = new float[row.length];
    for (int k = 0; k < row.length; k++) {
      double value = factors[k] == 0 ? 0 : (row[k] - means[k]) * factors[k];
      values[k] = (float) Math.max(-FARTHEST, Math.min(FARTHEST, value));
    }
    return values;
  }

  @Override
  public float[] encode(double[] row) {
    return ConstantCoordinate.append(standardised(checked(row, means.length), means, factors));
  }

  /** Returns this recogniser remembering its table's header, so that files can be matched to it. */
  public VectorRecognizer withColumns(List<String> columns, String labelColumn) {
    return new VectorRecognizer(assembly(), means, factors, columns, labelColumn);
  }

  /** Returns the name of each value in a row, or nothing if none were given. */
  public List<String> columns() {
    return columns;
  }

  /** Returns the name of the column of labels, or an empty string if none was given. */
  public String labelColumn() {
    return labelColumn;
  }

  @Override
  public String partName() {
    return "vectors";
  }

  @Override
  public void save(PartWriter out) {
    assembly().save(out);
    out.write(means).write(factors).writeList(columns).write(labelColumn);
  }

  static VectorRecognizer read(PartReader in) {
    return new VectorRecognizer(
        Assembly.read(in),
        in.read(double[].class),
        in.read(double[].class),
        in.readList(String.class),
        in.read(String.class));
  }
}
