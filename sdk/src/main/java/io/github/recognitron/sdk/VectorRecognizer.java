package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.classifiers.FeatureDiscriminant;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.ConstantCoordinate;
import java.util.List;

/**
 * Labels rows of numbers, whose columns may be on any scale.
 *
 * <p>A pattern is the standardised row with a {@link ConstantCoordinate}, so that T loses nothing.
 * The SM is kernel least squares, and a row is unknown when it lies much farther from every stored
 * example than held-out rows did.
 */
public final class VectorRecognizer extends Classifier<double[], float[]> {

  private static final double REFUSALS = 0.001;

  /**
   * Rows unlike the held-out ones should be unknown, and rows merely rarer than them should not.
   */
  private static final double ALLOWANCE = 1.5;

  /** The limit of misfit is at least this: about a third of the kernel's width. */
  private static final double LEAST_LIMIT = 0.05;

  /** Every resemblance has all but vanished by here, so the scores mean nothing. */
  private static final double LARGEST_LIMIT = 20;

  private final ColumnScales scales;
  private final List<String> columns;
  private final String labelColumn;

  private VectorRecognizer(
      Assembly<float[]> assembly, ColumnScales scales, List<String> columns, String labelColumn) {
    super(assembly);
    Require.that(
        columns.isEmpty() || columns.size() == scales.width(),
        "%d names for %d columns",
        columns.size(),
        scales.width());
    this.scales = scales;
    this.columns = List.copyOf(columns);
    this.labelColumn = labelColumn;
  }

  static VectorRecognizer train(List<Example<double[]>> examples, Job job) {
    TrainingSet<double[]> rows = TrainingSet.of(examples);
    int width = rows.input(0).length;
    Require.that(width > 0, "%s has no values", rows.name(0));
    ColumnScales scales = ColumnScales.fit(rows.map(row -> checked(row, width), job).inputs());
    TrainingSet<float[]> features = rows.map(scales::apply, job);
    List<Integer> distinct = Copies.commonest(features);
    Fit<float[]> fit = LeastSquares.overVectors(features.subset(distinct), job).within(distinct);
    double[] misfits =
        fit.heldOut().stream().mapToDouble(Scores::misfit).filter(misfit -> misfit > 0).toArray();
    double limit =
        distinct.size() == 1
            ? 1
            : misfits.length == 0 ? 0 : Calibration.misfitLimit(misfits, REFUSALS);
    Assembly<float[]> assembly =
        Assembly.of(
            new VectorSpace(width + 1),
            ConstantCoordinate.OPERATOR,
            features.map(ConstantCoordinate::append, job),
            fit.withDiscriminant(
                new FeatureDiscriminant<>(ConstantCoordinate.OPERATOR, fit.discriminant())),
            Math.max(LEAST_LIMIT, Math.min(ALLOWANCE * limit, LARGEST_LIMIT)));
    return new VectorRecognizer(assembly, scales, List.of(), "");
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

  @Override
  public float[] encode(double[] row) {
    return ConstantCoordinate.append(scales.apply(checked(row, scales.width())));
  }

  /** Returns this recogniser remembering its table's header, so that files can be matched to it. */
  public VectorRecognizer withColumns(List<String> columns, String labelColumn) {
    return new VectorRecognizer(assembly(), scales, columns, labelColumn);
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
    scales.save(out);
    out.writeList(columns).write(labelColumn);
  }

  static VectorRecognizer read(PartReader in) {
    return new VectorRecognizer(
        Assembly.read(in), ColumnScales.read(in), in.readList(String.class), in.read(String.class));
  }
}
