package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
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

  static VectorRecognizer train(
      List<Example<double[]>> examples, Pipeline<float[]> pipeline, Job job) {
    TrainingSet<double[]> rows = TrainingSet.of(examples);
    int width = rows.input(0).length;
    Require.that(width > 0, "%s has no values", rows.name(0));
    ColumnScales scales = ColumnScales.fit(rows.map(row -> checked(row, width), job).inputs());
    Assembly<float[]> assembly =
        pipeline.fit(
            new VectorSpace(width + 1),
            ConstantCoordinate.OPERATOR,
            rows.map(row -> ConstantCoordinate.append(scales.apply(row)), job),
            LeastSquares::overVectors,
            job);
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
  public VectorRecognizer withRefusalRate(double share) {
    return new VectorRecognizer(assembly().withRefusalRate(share), scales, columns, labelColumn);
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
