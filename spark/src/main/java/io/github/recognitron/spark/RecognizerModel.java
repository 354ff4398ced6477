package io.github.recognitron.spark;

import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.sdk.Classifier;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.Model;
import org.apache.spark.ml.param.BooleanParam;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReadable;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline stage that recognises each row. Its recogniser is broadcast once, however many data
 * sets it transforms.
 *
 * <p>It adds two columns. The prediction is the best guess, as Spark's evaluators expect. The
 * recognition is a struct of {@code outcome} (recognized, ambiguous or unknown), {@code label},
 * {@code probability}, {@code candidates} and {@code error}.
 */
public final class RecognizerModel extends Model<RecognizerModel> implements DefaultParamsWritable {
  private static final long serialVersionUID = 1;
  private static final String FILE = "recognizer.model";

  private final String uid;
  private final Settings settings;
  private final BooleanParam numericLabels;
  private @Nullable Shipment shipment;

  /** For Spark, which copies and loads stages by their identifier. Use {@link #of} instead. */
  public RecognizerModel(String uid) {
    this.uid = uid;
    settings = new Settings(this, uid);
    numericLabels = new BooleanParam(uid, "numericLabels", "whether predictions are doubles");
    settings.setDefaults();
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

  private Shipment shipment() {
    if (shipment == null) {
      throw new IllegalStateException("a model comes from fit, of or load, not its constructor");
    }
    return shipment;
  }

  @Override
  public Dataset<Row> transform(Dataset<?> data) {
    StructType schema = transformSchema(data.schema());
    var recognizer =
        new PartitionRecognizer(
            shipment().to(data.sparkSession().sparkContext()),
            schema.fieldIndex(getOrDefault(featuresCol())),
            (Double) getOrDefault(coverage()),
            (Boolean) getOrDefault(numericLabels),
            getOrDefault(handleInvalid()).equals("keep"));
    Dataset<Row> result = data.toDF().mapPartitions(recognizer, Encoders.row(schema));
    // Encoders drop the metadata in which other stages keep their labels and attribute names.
    for (StructField field : schema.fields()) {
      if (!field.metadata().isEmpty()) {
        result =
            result.withColumn(
                field.name(), Cells.column(field.name()).as(field.name(), field.metadata()));
      }
    }
    return result;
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
   * Whether a bad input fails recognition ({@code error}, the default) or is noted ({@code keep}).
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
