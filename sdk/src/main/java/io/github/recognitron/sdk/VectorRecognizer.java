package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.classifiers.ensemble.Blending;
import io.github.recognitron.classifiers.ensemble.BoostedTrees;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.core.table.TableRow;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.operators.table.RowEncoder;
import io.github.recognitron.operators.table.TaughtRows;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Labels the rows of a table. A row is a {@link TableRow} of named numbers, words and dates, or a
 * {@code double[]} as the model's {@link #schema} holds it, with NaN for an empty cell.
 *
 * <p>A {@link RowEncoder} makes the pattern, and T is {@link ConstantCoordinate}, which loses
 * nothing. The usual scorer blends kernel least squares with boosted trees.
 */
public final class VectorRecognizer extends Classifier<double[], float[]> {
  private final RowEncoder encoder;
  private final TaughtRows taught;
  private final RowExplainer explainer;

  private VectorRecognizer(Assembly<float[]> assembly, RowEncoder encoder, TaughtRows taught) {
    super(assembly);
    this.encoder = encoder;
    this.taught = taught;
    this.explainer = new RowExplainer(assembly.engine().similarity(), encoder, taught);
  }

  static VectorRecognizer train(
      List<Example<double[]>> examples, Pipeline<float[]> pipeline, Job job) {
    int width = examples.isEmpty() ? 0 : examples.get(0).input().length;
    return train(Schema.ofNumbers(width), examples, pipeline, job);
  }

  static VectorRecognizer trainOnRows(List<Example<TableRow>> examples, Job job) {
    TrainingSet<TableRow> rows = TrainingSet.of(examples);
    Schema schema = Schema.ofRows(rows.inputs());
    TrainingSet<double[]> values = rows.map(schema::values, job);
    return train(schema, job.map(values.size(), values::example), Pipeline.defaults(), job);
  }

  static VectorRecognizer train(
      Schema schema, List<Example<double[]>> examples, Pipeline<float[]> pipeline, Job job) {
    TrainingSet<double[]> rows = TrainingSet.of(examples);
    RowEncoder encoder = RowEncoder.fit(schema, rows, job);
    Assembly<float[]> assembly =
        pipeline.fit(
            new VectorSpace(encoder.width()),
            ConstantCoordinate.OPERATOR,
            rows.map(encoder::encode, job),
            new Blending<>(LeastSquares::overVectors, new BoostedTrees()),
            job);
    return new VectorRecognizer(assembly, encoder, TaughtRows.of(rows, encoder));
  }

  @Override
  public float[] encode(double[] row) {
    return encoder.encode(row);
  }

  @Override
  protected Optional<ReversibleEncoder<double[], float[]>> reversibleEncoder() {
    return Optional.of(encoder);
  }

  /** Recognises a row whose cells are found by name. A word never seen is no error. */
  public Recognition<float[]> recognize(TableRow row) {
    return recognize(schema().values(row));
  }

  /**
   * Returns a row with its empty and wild cells filled in by recall. A cell stays empty where that
   * itself tells the label.
   */
  public double[] filledIn(double[] row) {
    return restored(row, recognize(row, encoder.gaps(row)));
  }

  /**
   * Returns each column's share of what moves the probabilities, the largest first. Columns that
   * say the same share it between them. A model from a file of format 1 has none.
   */
  public Map<String, Double> importances() {
    return explainer.importances();
  }

  /**
   * Returns the columns that decided a result, the strongest first. Each has the probability that
   * the best guess loses, on average, when that one cell is taken from other rows.
   */
  public Map<String, Double> decisiveColumns(Recognition<float[]> result) {
    return explainer.decisive(result.recall().restored(), result.recall().bestGuess());
  }

  /** Returns the taught row that a {@link Match} names. */
  public Optional<TableRow> taughtRow(String name) {
    return taught.examples().stream()
        .filter(row -> row.name().equals(name))
        .findFirst()
        .map(row -> schema().row(row.input()));
  }

  @Override
  protected List<Match> nearest(float[] model, int count) {
    return explainer.nearest(model, count);
  }

  @Override
  protected List<String> reasons(float[] model, int category) {
    return explainer.reasons(model, category);
  }

  /** Returns what each column of the training table was taken for, and the words of each. */
  public Schema schema() {
    return encoder.schema();
  }

  @Override
  public VectorRecognizer withRefusalRate(double share) {
    return new VectorRecognizer(assembly().withRefusalRate(share), encoder, taught);
  }

  @Override
  public String partName() {
    return "vectors";
  }

  @Override
  public void save(PartWriter out) {
    assembly().save(out);
    encoder.save(out);
    taught.save(out);
  }

  static VectorRecognizer read(PartReader in) {
    return new VectorRecognizer(Assembly.read(in), RowEncoder.read(in), TaughtRows.read(in));
  }
}
