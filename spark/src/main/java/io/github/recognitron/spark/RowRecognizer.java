package io.github.recognitron.spark;

import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognition;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Gives a cell all its {@link #outputs}. As a function of one column, it leaves the others alone.
 *
 * @param labels the label at each place of the vectors
 */
record RowRecognizer(
    Broadcast<Parcel<Classifier<?, ?>>> model,
    List<String> labels,
    double coverage,
    boolean numericLabels,
    boolean failsAtInvalid)
    implements UDF1<@Nullable Object, Row> {
  private static final StructType RECOGNITION =
      new StructType()
          .add("outcome", DataTypes.StringType)
          .add("label", DataTypes.StringType)
          .add("probability", DataTypes.DoubleType)
          .add("candidates", DataTypes.createArrayType(DataTypes.StringType, false))
          .add("error", DataTypes.StringType);

  /** Each field is called after the parameter that names its column. */
  static StructType outputs(boolean numericLabels) {
    return new StructType()
        .add("rawPredictionCol", SQLDataTypes.VectorType())
        .add("probabilityCol", SQLDataTypes.VectorType())
        .add("predictionCol", numericLabels ? DataTypes.DoubleType : DataTypes.StringType)
        .add("recognitionCol", RECOGNITION);
  }

  @Override
  public Row call(@Nullable Object cell) {
    Classifier<?, ?> classifier = model.value().open();
    try {
      return recognized(Kind.named(classifier.partName()).recognize(classifier, cell));
    } catch (IllegalArgumentException e) {
      if (failsAtInvalid) {
        throw new IllegalArgumentException(
            "an input cannot be recognised: "
                + e.getMessage()
                + "; set handleInvalid to keep to find its row",
            e);
      }
      return RowFactory.create(
          null, null, null, RowFactory.create(null, null, null, null, e.getMessage()));
    }
  }

  private Row recognized(Recognition<?> result) {
    String label = result.bestGuess();
    Map<String, Double> byLabel = result.probabilities();
    double[] probabilities =
        labels.stream().mapToDouble(each -> byLabel.getOrDefault(each, 0.0)).toArray();
    double[] logs =
        Arrays.stream(probabilities).map(p -> Math.log(Math.max(p, Double.MIN_NORMAL))).toArray();
    return RowFactory.create(
        Vectors.dense(logs),
        Vectors.dense(probabilities),
        numericLabels ? Double.valueOf(label) : label,
        RowFactory.create(
            result.outcome().name().toLowerCase(Locale.ROOT),
            label,
            result.probability(),
            result.candidates(coverage).toArray(String[]::new),
            null));
  }
}
