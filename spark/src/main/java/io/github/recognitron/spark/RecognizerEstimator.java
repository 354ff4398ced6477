package io.github.recognitron.spark;

import io.github.recognitron.core.Job;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.RecognizerKind;
import java.util.List;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.LongParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/**
 * A pipeline stage that trains a recogniser. The examples are collected on the driver and learned
 * there, on all its processors; the {@link RecognizerModel} then recognises on the executors.
 */
public final class RecognizerEstimator extends Estimator<RecognizerModel>
    implements DefaultParamsWritable {
  private static final long serialVersionUID = 1;

  private final String uid;
  private final Settings settings;
  private final Param<String> kind;
  private final Param<String> labelCol;
  private final LongParam seed;

  /** Makes an estimator for vectors. */
  public RecognizerEstimator() {
    this(Identifiable.randomUID("recognitron"));
  }

  /** For Spark, which copies and loads stages by their identifier. */
  public RecognizerEstimator(String uid) {
    this.uid = uid;
    settings = new Settings(this, uid);
    kind =
        new Param<>(
            uid,
            "kind",
            "one of " + RecognizerKind.names(),
            ParamValidators.inArray(RecognizerKind.names()));
    labelCol = new Param<>(uid, "labelCol", "the column of labels: strings or numbers");
    seed = new LongParam(uid, "seed", "the seed of training");
    settings.setDefaults();
    setDefault(kind, "vectors");
    setDefault(labelCol, "label");
    setDefault(seed, 0L);
  }

  /** Returns a reader of saved estimators. */
  public static MLReader<RecognizerEstimator> read() {
    return new DefaultParamsReadable<RecognizerEstimator>() {}.read();
  }

  /** Loads a saved estimator. */
  public static RecognizerEstimator load(String path) {
    return read().load(path);
  }

  @Override
  public RecognizerModel fit(Dataset<?> data) {
    transformSchema(data.schema());
    boolean numeric = hasNumericLabels(data.schema());
    Field labels = labels(data.schema());
    List<Row> rows =
        data.select(settings.inputs(data.schema()).column(), labels.column()).collectAsList();
    Job job = Job.defaults().withSeed((Long) getOrDefault(seed));
    Classifier<?, ?> trained = Kind.named(getOrDefault(kind)).train(rows, job, this::invalid);
    trained.notes().forEach(log()::warn);
    RecognizerModel model = new RecognizerModel(uid).holding(trained);
    model.set(model.numericLabels(), numeric);
    model.set(model.declaredClasses(), numeric ? Labels.declaredClasses(labels) : 0);
    return copyValues(model, ParamMap.empty()).setParent(this);
  }

  private void invalid(IllegalArgumentException row) {
    if (!getOrDefault(handleInvalid()).equals("skip")) {
      throw row;
    }
    log().warn("skipped {}", row.getMessage());
  }

  private Field labels(StructType schema) {
    return Field.of(schema, getOrDefault(labelCol));
  }

  @Override
  public StructType transformSchema(StructType schema) {
    labels(schema)
        .check(
            type -> type instanceof NumericType || type instanceof StringType,
            "strings or numbers");
    return settings.extend(schema, Kind.named(getOrDefault(kind)), hasNumericLabels(schema));
  }

  private boolean hasNumericLabels(StructType schema) {
    return labels(schema).type() instanceof NumericType;
  }

  @Override
  public RecognizerEstimator copy(ParamMap extra) {
    return defaultCopy(extra);
  }

  @Override
  public String uid() {
    return uid;
  }

  /** What to learn: vectors (the default), series, words, images, symbols or texts. */
  public Param<String> kind() {
    return kind;
  }

  /** Sets {@link #kind()}. */
  public RecognizerEstimator setKind(String value) {
    set(kind(), value);
    return this;
  }

  /** The column of labels, strings or numbers; {@code label} by default. */
  public Param<String> labelCol() {
    return labelCol;
  }

  /** Sets {@link #labelCol()}. */
  public RecognizerEstimator setLabelCol(String value) {
    set(labelCol(), value);
    return this;
  }

  /** The seed of training; 0 by default. */
  public LongParam seed() {
    return seed;
  }

  /** Sets {@link #seed()}. */
  public RecognizerEstimator setSeed(long value) {
    set(seed(), value);
    return this;
  }

  /** The column of inputs; {@code features} by default. */
  public Param<String> featuresCol() {
    return settings.featuresCol;
  }

  /** Sets {@link #featuresCol()}. */
  public RecognizerEstimator setFeaturesCol(String value) {
    set(featuresCol(), value);
    return this;
  }

  /** The new column of best guesses; {@code prediction} by default. */
  public Param<String> predictionCol() {
    return settings.predictionCol;
  }

  /** Sets {@link #predictionCol()}. */
  public RecognizerEstimator setPredictionCol(String value) {
    set(predictionCol(), value);
    return this;
  }

  /** The new column of vectors of log probabilities; {@code rawPrediction} by default. */
  public Param<String> rawPredictionCol() {
    return settings.rawPredictionCol;
  }

  /** Sets {@link #rawPredictionCol()}. */
  public RecognizerEstimator setRawPredictionCol(String value) {
    set(rawPredictionCol(), value);
    return this;
  }

  /** The new column of vectors of probabilities; {@code probability} by default. */
  public Param<String> probabilityCol() {
    return settings.probabilityCol;
  }

  /** Sets {@link #probabilityCol()}. */
  public RecognizerEstimator setProbabilityCol(String value) {
    set(probabilityCol(), value);
    return this;
  }

  /** The new column of whole results; {@code recognition} by default. */
  public Param<String> recognitionCol() {
    return settings.recognitionCol;
  }

  /** Sets {@link #recognitionCol()}. */
  public RecognizerEstimator setRecognitionCol(String value) {
    set(recognitionCol(), value);
    return this;
  }

  /**
   * Whether a bad row fails the job ({@code error}, the default), is dropped ({@code skip}) or is
   * noted ({@code keep}).
   */
  public Param<String> handleInvalid() {
    return settings.handleInvalid;
  }

  /** Sets {@link #handleInvalid()}. */
  public RecognizerEstimator setHandleInvalid(String value) {
    set(handleInvalid(), value);
    return this;
  }

  /** How often the candidates hold the truth; 0.95 by default. */
  public DoubleParam coverage() {
    return settings.coverage;
  }

  /** Sets {@link #coverage()}. */
  public RecognizerEstimator setCoverage(double value) {
    set(coverage(), value);
    return this;
  }
}
