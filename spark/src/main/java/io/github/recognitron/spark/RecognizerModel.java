package io.github.recognitron.spark;

import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.sdk.Classifier;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline stage that recognises each row. Its recogniser is broadcast once, however many data
 * sets it transforms.
 *
 * <p>It adds the columns of Spark's own classifiers, and one more: the recognition is a struct of
 * {@code outcome} (recognized, ambiguous or unknown), {@code label}, {@code probability}, {@code
 * candidates} and {@code error}. A column whose name is set to be empty is left out.
 */
public final class RecognizerModel extends Model<RecognizerModel> implements DefaultParamsWritable {
  private static final long serialVersionUID = 1;
  private static final String FILE = "recognizer.model";

  private final String uid;
  private final Settings settings;
  private final BooleanParam numericLabels;
  private final IntParam declaredClasses;
  private @Nullable Shipment shipment;

  /** For Spark, which copies and loads stages by their identifier. Use {@link #of} instead. */
  public RecognizerModel(String uid) {
    this.uid = uid;
    settings = new Settings(this, uid);
    numericLabels = new BooleanParam(uid, "numericLabels", "whether predictions are doubles");
    declaredClasses = new IntParam(uid, "declaredClasses", "the classes in the labels' metadata");
    settings.setDefaults();
    setDefault(declaredClasses, 0);
    setDefault(numericLabels, false);
  }

  /** Returns a stage for a recogniser that was trained elsewhere. */
  public static RecognizerModel of(Classifier<?, ?> classifier) {
    return new RecognizerModel(Identifiable.randomUID("recognitron")).holding(classifier);
  }

  RecognizerModel holding(Classifier<?, ?> classifier) {
    shipment = new Shipment(classifier);
    return this;
  }

  /** Returns the recogniser, which works without Spark. */
  public Classifier<?, ?> classifier() {
    return shipment().classifier();
  }

  /**
   * Returns the label at each place of the vectors of probabilities. Class numbers, from 0, are at
   * their own places, as Spark's evaluators expect. Other labels are in ascending order.
   */
  public List<String> labels() {
    return Labels.inOrder(
        classifier().labels(),
        (Boolean) getOrDefault(numericLabels),
        (Integer) getOrDefault(declaredClasses));
  }

  private Shipment shipment() {
    if (shipment == null) {
      throw new IllegalStateException("a model comes from fit, of or load, not its constructor");
    }
    return shipment;
  }

  @Override
  public Dataset<Row> transform(Dataset<?> data) {
    transformSchema(data.schema());
    boolean numeric = (Boolean) getOrDefault(numericLabels);
    String invalid = getOrDefault(handleInvalid());
    var recognizer =
        new RowRecognizer(
            shipment().to(data.sparkSession().sparkContext()),
            labels(),
            (Double) getOrDefault(coverage()),
            numeric,
            invalid.equals("error"));
    StructType outputs = RowRecognizer.outputs(numeric);
    String all = Identifiable.randomUID("outputs");
    Column recognize =
        functions.udf(recognizer, outputs).apply(settings.inputs(data.schema()).column());
    // Spark would otherwise recognise each row again to filter it.
    Dataset<Row> result =
        invalid.equals("skip")
            ? data.withColumn(all, functions.explode(functions.array(recognize)))
                .where(functions.col(all).getField("predictionCol").isNotNull())
            : data.withColumn(all, recognize);
    Metadata vector = new AttributeGroup(all, recognizer.labels().size()).toMetadata();
    for (StructField output : outputs.fields()) {
      String name = settings.columnFor(output);
      if (!name.isEmpty()) {
        Metadata metadata =
            output.dataType().equals(SQLDataTypes.VectorType()) ? vector : Metadata.empty();
        result =
            result.withColumn(name, functions.col(all).getField(output.name()).as(name, metadata));
      }
    }
    return result.drop(all);
  }

  @Override
  public StructType transformSchema(StructType schema) {
    return settings.extend(
        schema, Kind.named(classifier().partName()), (Boolean) getOrDefault(numericLabels));
  }

  @Override
  public RecognizerModel copy(ParamMap extra) {
    RecognizerModel copy = defaultCopy(extra);
    copy.shipment = shipment;
    return copy.setParent(parent());
  }

  /** Returns a writer of Spark's metadata and an ordinary model file, {@code recognizer.model}. */
  @Override
  public MLWriter write() {
    MLWriter parameters = DefaultParamsWritable.super.write();
    return new MLWriter() {
      @Override
      public void saveImpl(String path) {
        parameters.session(sparkSession()).saveImpl(path);
        Path file = new Path(path, FILE);
        try (OutputStream out = file.getFileSystem(sc().hadoopConfiguration()).create(file)) {
          ModelFile.save(classifier(), out);
        } catch (IOException e) {
          throw new UncheckedIOException(file + ": " + e.getMessage(), e);
        }
      }
    };
  }

  /** Returns a reader of saved models. */
  public static MLReader<RecognizerModel> read() {
    return new MLReader<>() {
      @Override
      public RecognizerModel load(String path) {
        MLReader<RecognizerModel> parameters =
            new DefaultParamsReadable<RecognizerModel>() {}.read();
        RecognizerModel model = parameters.session(sparkSession()).load(path);
        Path file = new Path(path, FILE);
        try (InputStream in = file.getFileSystem(sc().hadoopConfiguration()).open(file)) {
          return model.holding(ModelFile.<Classifier<?, ?>>load(in, Classifier.class));
        } catch (IOException e) {
          throw new UncheckedIOException(file + ": " + e.getMessage(), e);
        }
      }
    };
  }

  /** Loads a saved model. */
  public static RecognizerModel load(String path) {
    return read().load(path);
  }

  @Override
  public String uid() {
    return uid;
  }

  /** Whether predictions are doubles, as they are after training on a numeric column. */
  public BooleanParam numericLabels() {
    return numericLabels;
  }

  /** The number of classes that the metadata of the training labels gave, or 0. */
  public IntParam declaredClasses() {
    return declaredClasses;
  }

  /** The column of inputs; {@code features} by default. */
  public Param<String> featuresCol() {
    return settings.featuresCol;
  }

  /** Sets {@link #featuresCol()}. */
  public RecognizerModel setFeaturesCol(String value) {
    set(featuresCol(), value);
    return this;
  }

  /** The new column of best guesses; {@code prediction} by default. */
  public Param<String> predictionCol() {
    return settings.predictionCol;
  }

  /** Sets {@link #predictionCol()}. */
  public RecognizerModel setPredictionCol(String value) {
    set(predictionCol(), value);
    return this;
  }

  /** The new column of vectors of log probabilities; {@code rawPrediction} by default. */
  public Param<String> rawPredictionCol() {
    return settings.rawPredictionCol;
  }

  /** Sets {@link #rawPredictionCol()}. */
  public RecognizerModel setRawPredictionCol(String value) {
    set(rawPredictionCol(), value);
    return this;
  }

  /** The new column of vectors of probabilities; {@code probability} by default. */
  public Param<String> probabilityCol() {
    return settings.probabilityCol;
  }

  /** Sets {@link #probabilityCol()}. */
  public RecognizerModel setProbabilityCol(String value) {
    set(probabilityCol(), value);
    return this;
  }

  /** The new column of whole results; {@code recognition} by default. */
  public Param<String> recognitionCol() {
    return settings.recognitionCol;
  }

  /** Sets {@link #recognitionCol()}. */
  public RecognizerModel setRecognitionCol(String value) {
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
  public RecognizerModel setHandleInvalid(String value) {
    set(handleInvalid(), value);
    return this;
  }

  /** How often the candidates hold the truth; 0.95 by default. */
  public DoubleParam coverage() {
    return settings.coverage;
  }

  /** Sets {@link #coverage()}. */
  public RecognizerModel setCoverage(double value) {
    set(coverage(), value);
    return this;
  }
}
