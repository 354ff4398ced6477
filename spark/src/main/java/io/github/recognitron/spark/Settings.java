package io.github.recognitron.spark;

import io.github.recognitron.classifiers.Calibration;
import io.github.recognitron.core.internal.Require;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The parameters that an estimator hands on to its model. */
final class Settings implements Serializable {
  private static final long serialVersionUID = 1;

  final Param<String> featuresCol;
  final Param<String> predictionCol;
  final Param<String> rawPredictionCol;
  final Param<String> probabilityCol;
  final Param<String> recognitionCol;
  final Param<String> handleInvalid;
  final DoubleParam coverage;

  private final PipelineStage stage;

  Settings(PipelineStage stage, String uid) {
    this.stage = stage;
    featuresCol = new Param<>(uid, "featuresCol", "the column of inputs");
    predictionCol = new Param<>(uid, "predictionCol", "the new column of best guesses");
    rawPredictionCol = new Param<>(uid, "rawPredictionCol", "the new column of log probabilities");
    probabilityCol = new Param<>(uid, "probabilityCol", "the new column of probabilities");
    recognitionCol = new Param<>(uid, "recognitionCol", "the new column of whole results");
    handleInvalid =
        new Param<>(
            uid,
            "handleInvalid",
            "at an input that cannot be recognised: error (fail), skip (drop the row) or keep (give the reason)",
            ParamValidators.inArray(List.of("error", "skip", "keep")));
    coverage =
        new DoubleParam(
            uid,
            "coverage",
            "how often the candidates hold the truth",
            ParamValidators.inRange(0, 1, false, false));
  }

  /** Call this once the stage can give all its parameters, as Spark then lists them for good. */
  void setDefaults() {
    stage.setDefault(featuresCol, "features");
    stage.setDefault(predictionCol, "prediction");
    stage.setDefault(rawPredictionCol, "rawPrediction");
    stage.setDefault(probabilityCol, "probability");
    stage.setDefault(recognitionCol, "recognition");
    stage.setDefault(handleInvalid, "error");
    stage.setDefault(coverage, Calibration.DEFAULT_COVERAGE);
  }

  Field inputs(StructType schema) {
    return Field.of(schema, stage.getOrDefault(featuresCol));
  }

  /** Returns the name of the column for one of {@link RowRecognizer#outputs}; empty for none. */
  String columnFor(StructField output) {
    return (String) stage.getOrDefault(stage.getParam(output.name()));
  }

  /** Checks the column of inputs, and returns the schema with the new columns. */
  StructType extend(StructType schema, Kind<?> kind, boolean numericLabels) {
    kind.check(inputs(schema));
    StructType extended = schema;
    for (StructField output : RowRecognizer.outputs(numericLabels).fields()) {
      String name = columnFor(output);
      if (!name.isEmpty()) {
        Require.that(
            Arrays.stream(extended.fieldNames()).noneMatch(name::equalsIgnoreCase),
            "there is already a column '%s'; set %s to another name, or to none",
            name,
            output.name());
        extended = extended.add(name, output.dataType());
      }
    }
    return extended;
  }
}
