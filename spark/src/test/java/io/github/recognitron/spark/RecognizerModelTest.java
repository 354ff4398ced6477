package io.github.recognitron.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.Picture;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.RecognizerKind;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.evaluation.BinaryClassificationEvaluator;
import org.apache.spark.ml.evaluation.MulticlassClassificationEvaluator;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecognizerModelTest {
  private final Random random = new Random(1);
  @TempDir Path folder;

  private List<Example<double[]>> points(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                Example.of(
                    new double[] {2 * (i % 3) + random.nextGaussian(), random.nextGaussian()},
                    String.valueOf(i % 3)))
        .toList();
  }

  private static Dataset<Row> table(List<Example<double[]>> points) {
    return Cluster.table(
        "x double, y double, label int",
        points.stream()
            .map(p -> RowFactory.create(p.input()[0], p.input()[1], Integer.valueOf(p.label())))
            .toList());
  }

  private static <I> void assertLocalResults(
      Dataset<Row> results, Classifier<I, ?> local, List<Example<I>> examples) {
    List<Row> rows = results.select("recognition.*").collectAsList();
    assertThat(rows).hasSameSizeAs(examples);
    for (int i = 0; i < rows.size(); i++) {
      Recognition<?> expected = local.recognize(examples.get(i).input());
      Row row = rows.get(i);
      assertThat(row.getString(0)).isEqualTo(expected.outcome().name().toLowerCase(Locale.ROOT));
      assertThat(row.getString(1)).isEqualTo(expected.bestGuess());
      assertThat(row.getDouble(2)).isEqualTo(expected.probability());
      assertThat(row.<String>getList(3)).isEqualTo(expected.candidates());
    }
  }

  @Test
  void aPipelineIsSavedFittedSavedAndLoaded() throws IOException {
    List<Example<double[]>> examples = points(60);
    List<Example<double[]>> others = points(1500);
    Dataset<Row> training = table(examples);
    String path = folder.resolve("a pipeline").toString();
    var assembler = new VectorAssembler().setInputCols(new String[] {"x", "y"}).setOutputCol("xy");
    var estimator = new RecognizerEstimator().setFeaturesCol("xy").setSeed(7);
    new Pipeline().setStages(new PipelineStage[] {assembler, estimator}).save(path);

    Pipeline pipeline = Pipeline.load(path);
    pipeline.fit(training).write().overwrite().save(path);
    Dataset<Row> results = PipelineModel.load(path).transform(table(others));

    var local = Recognizers.vectors().train(examples, Job.defaults().withSeed(7));
    assertLocalResults(results, local, others);
    assertThat(new MulticlassClassificationEvaluator().setMetricName("accuracy").evaluate(results))
        .isEqualTo(local.evaluate(others, Job.defaults()).accuracy());
    assertThat(results.schema().apply("xy").metadata().json()).contains("ml_attr");
    Path file = Path.of(path, "stages", "1_" + estimator.uid(), "recognizer.model");
    assertThat(Recognizers.load(file, VectorRecognizer.class).labels()).isEqualTo(local.labels());
  }

  @Test
  void everyKindCanBeHeldInAColumn() {
    assertThat(RecognizerKind.names())
        .allSatisfy(name -> assertThat(Kind.named(name).kind().name()).isEqualTo(name));
  }

  @Test
  void imagesAreLearnedFromTheBytesOfTheirFiles() throws IOException {
    List<Row> rows = new ArrayList<>();
    List<Example<Picture>> pictures = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      int bar = 4 + i;
      boolean upright = i % 2 == 0;
      Path file = folder.resolve(i + ".png");
      ImageFiles.write(
          file,
          Mask.of(
              16,
              16,
              IntStream.range(0, 256)
                  .map(p -> (upright ? p % 16 : p / 16) == bar ? 0xffffff : 0)
                  .toArray()));
      rows.add(RowFactory.create(Files.readAllBytes(file), upright ? "upright" : "flat"));
      pictures.add(Example.of(ImageFiles.read(file), upright ? "upright" : "flat"));
    }
    Dataset<Row> data = Cluster.table("features binary, label string", rows);
    Dataset<Row> results = new RecognizerEstimator().setKind("images").fit(data).transform(data);
    assertLocalResults(results, Recognizers.images().train(pictures), pictures);
  }

  @Test
  void aStructOfTypedColumnsIsLearnedAndMatchedByName() {
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      Double size = i % 7 == 0 ? null : random.nextGaussian();
      var day = java.sql.Date.valueOf(LocalDate.ofEpochDay(random.nextInt(900)));
      rows.add(RowFactory.create(i % 2 == 0 ? "gold" : "tin", size, i % 3 == 0, day, i % 2));
    }
    Dataset<Row> data =
        Cluster.table("plan string, size double, paid boolean, day date, label int", rows);

    RecognizerModel model =
        new RecognizerEstimator()
            .fit(data.selectExpr("struct(plan, size, paid, day) as features", "label"));
    Dataset<Row> results =
        model.transform(data.selectExpr("struct(day, paid, size, plan) as features", "label"));

    assertThat(results.where("prediction = label").count()).isEqualTo(60);
    assertThat(((VectorRecognizer) model.classifier()).schema().roles().describe())
        .isEqualTo("numbers: 'size'; words: 'plan', 'paid'; dates: 'day'");
  }

  @Test
  void seriesOfUnequalLengthsAreLearnedAndRecognised() {
    List<Example<double[][]>> waves =
        IntStream.range(0, 12)
            .mapToObj(i -> Example.of(Cluster.wave(i % 2, 30 + i, random), "wave " + i % 2))
            .toList();
    Dataset<Row> data =
        Cluster.table(
            "features array<array<double>>, label string",
            waves.stream().map(w -> RowFactory.create(w.input(), w.label())).toList());

    Dataset<Row> results = new RecognizerEstimator().setKind("series").fit(data).transform(data);

    assertLocalResults(results, Recognizers.series().train(waves), waves);
    assertThat(results.where("prediction = label").count()).isEqualTo(12);
  }

  @Test
  void audioFilesAreRecognisedAndABadOneIsReported() throws IOException {
    for (int i = 0; i < 6; i++) {
      writeTone(folder.resolve("tone" + i % 2).resolve(i + ".wav"), 300 + 700 * (i % 2) + 5 * i);
    }
    List<Example<Audio>> clips = AudioFiles.labelled(folder);
    var words = Recognizers.words().train(clips);
    Files.writeString(folder.resolve("tone1/notes.wav"), "no sound");

    SparkSession spark = Cluster.SPARK;
    Dataset<Row> files = spark.read().format("binaryFile").load(folder + "/*");
    RecognizerModel model = RecognizerModel.of(words).setFeaturesCol("content");
    Dataset<Row> results = model.setHandleInvalid("keep").transform(files);

    assertLocalResults(results.where("recognition.error is null").sort("path"), words, clips);
    Row bad = results.where("prediction is null").select("path", "recognition.error").first();
    assertThat(bad.getString(0)).endsWith("notes.wav");
    assertThat(bad.getString(1)).contains("WAV");
  }

  @Test
  void stringsAreRecognisedAndANullFailsTheJob() {
    List<Example<String>> strings =
        Stream.of("aab", "aba", "xxy", "xyx").map(s -> Example.of(s, s.substring(0, 1))).toList();
    Dataset<Row> data =
        Cluster.table(
            "features string, label string",
            strings.stream().map(s -> RowFactory.create(s.input(), s.label())).toList());
    RecognizerModel model = new RecognizerEstimator().setKind("symbols").fit(data);

    assertLocalResults(model.transform(data), Recognizers.symbols().train(strings), strings);
    Dataset<Row> missing = data.selectExpr("nullif(features, 'aba') as features", "label");
    assertThatThrownBy(() -> model.transform(missing).collectAsList())
        .hasMessageContaining("the cell is null; set handleInvalid");
    assertThatThrownBy(() -> new RecognizerEstimator().setKind("symbols").fit(missing))
        .hasMessage("row 2: the cell is null");
  }

  @Test
  void aModelAndItsCopiesShareOneBroadcast() {
    RecognizerModel model = RecognizerModel.of(Recognizers.vectors().train(points(9)));
    Dataset<Row> data = Cluster.table("features array<int>", List.of());
    var context = JavaSparkContext.fromSparkContext(Cluster.SPARK.sparkContext());

    long before = context.broadcast(0).id();
    model.transform(data);
    model.transform(data);
    model.copy(ParamMap.empty()).transform(data);
    assertThat(context.broadcast(0).id() - before - 1).isEqualTo(1);
  }

  @Test
  void wrongColumnsAndSettingsAreRefusedBeforeAnyWork() {
    var estimator = new RecognizerEstimator();
    assertThatThrownBy(
            () -> estimator.transformSchema(StructType.fromDDL("features string, label int")))
        .hasMessageStartingWith("column 'features' must hold vectors or arrays of numbers")
        .hasMessageEndingWith(", not string");
    assertThatThrownBy(
            () ->
                estimator.transformSchema(
                    StructType.fromDDL("features array<float>, label int, Prediction int")))
        .hasMessageContaining("already a column 'prediction'");
    assertThatThrownBy(() -> estimator.setKind("pixels")).hasMessageContaining("kind");
    assertThatThrownBy(() -> estimator.setCoverage(1)).hasMessageContaining("coverage");
  }

  private static void writeTone(Path file, int hertz) throws IOException {
    int rate = 8000;
    byte[] samples = new byte[rate / 2];
    for (int t = 0; t < samples.length; t++) {
      double swell = Math.sin(Math.PI * t / samples.length);
      samples[t] = (byte) (100 * swell * swell * Math.sin(2 * Math.PI * hertz * t / rate));
    }
    Files.createDirectories(file.getParent());
    var format = new AudioFormat(rate, 8, 1, true, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length),
        AudioFileFormat.Type.WAVE,
        file.toFile());
  }

  /** Two classes that overlap, in a struct, beside columns that a rebuilt row would change. */
  private static Dataset<Row> twoClasses(String label) {
    return Cluster.SPARK
        .range(0, 40, 1, 1)
        .selectExpr(
            "id",
            "date'1582-10-10' as day",
            "named_struct('XY', array(id % 2 * 3 + sin(id), cos(3 * id))) as point",
            label + " as Label");
  }

  private static RecognizerEstimator nested() {
    return new RecognizerEstimator().setFeaturesCol("Point.xy");
  }

  @Test
  void otherColumnsPassThroughAndSparksEvaluatorsWork() {
    Dataset<Row> data = twoClasses("if(id % 4 = 0, -0.0d, id % 2)");
    RecognizerModel model = nested().fit(data);
    Dataset<Row> results = model.transform(data);

    assertThat(model.labels()).containsExactly("0.0", "1.0");
    Row first =
        results
            .select(data.col("id"), data.col("day").cast("string"), results.col("prediction"))
            .first();
    assertThat(first).isEqualTo(RowFactory.create(0L, "1582-10-10", 0.0));
    assertThat(new BinaryClassificationEvaluator().setLabelCol("Label").evaluate(results))
        .isEqualTo(1);
    assertThat(
            new MulticlassClassificationEvaluator()
                .setLabelCol("Label")
                .setMetricName("logLoss")
                .evaluate(results))
        .isBetween(0.0, 0.2);
    assertThat(results.columns()).isEqualTo(model.transformSchema(data.schema()).fieldNames());
    assertThat(model.setProbabilityCol("").setRecognitionCol("").transform(data).columns())
        .containsExactly("id", "day", "point", "Label", "rawPrediction", "prediction");
  }

  @Test
  void floatLabelsScoreAndBadRowsAreRefusedOrSkipped() {
    Dataset<Row> data = twoClasses("float(if(id = 5, double('NaN'), id % 2 + 0.1))");
    assertThatThrownBy(() -> nested().fit(data)).hasMessage("row 6: the label is NaN");

    RecognizerModel model = nested().setHandleInvalid("skip").fit(data);
    Dataset<Row> results =
        model.transform(data.selectExpr("if(id = 5, null, point) as point", "Label as label"));
    assertThat(results.count()).isEqualTo(39);
    assertThat(new MulticlassClassificationEvaluator().setMetricName("accuracy").evaluate(results))
        .isEqualTo(1);
  }

  @Test
  void classNumbersKeepTheirPlaces() {
    assertThat(Labels.inOrder(List.of("2.0", "0.0"), true, 4))
        .containsExactly("0.0", "1", "2.0", "3");
    assertThat(Labels.inOrder(List.of("10", "-1", "9"), true, 0)).containsExactly("-1", "9", "10");
  }
}
