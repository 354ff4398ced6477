package io.github.recognitron.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;

class AllPairsTest {
  @Test
  void executorsAreOtherProcesses() {
    List<Long> processes =
        Cluster.SPARK
            .range(0, 4, 1, 4)
            .javaRDD()
            .map(unused -> ProcessHandle.current().pid())
            .collect();
    assertThat(processes).hasSize(4).doesNotContain(ProcessHandle.current().pid());
  }

  @Test
  void warpingDistancesAreTheLocalOnesWhateverTheBlockSize() {
    Random random = new Random(1);
    List<Row> rows = new ArrayList<>();
    List<Sequence> series = new ArrayList<>();
    for (int i = 0; i < 21; i++) {
      double[][] wave = Cluster.wave(i % 3, 10 + random.nextInt(20), random);
      rows.add(RowFactory.create(i, wave));
      series.add(Sequence.ofChannels(Vectors.narrow(wave[0]), Vectors.narrow(wave[1])));
    }
    var local = TimeWarp.of(FrameDistance.EUCLIDEAN).toEach(series);
    List<Row> expected = pairs(21, (i, j) -> local.features(series.get(i))[j]);
    Collections.shuffle(rows, random);
    Dataset<Row> data = Cluster.table("id int, wave array<array<double>>", rows);

    AllPairs warping = AllPairs.of(TimeWarp.of(FrameDistance.EUCLIDEAN));
    for (int blockSize : new int[] {5, 21}) {
      Dataset<Row> pairs = warping.withBlockSize(blockSize).distances(data, "id", "wave");
      assertThat(pairs.collectAsList()).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void compressionDistancesAreTheLocalOnes() {
    List<String> texts =
        List.of("", "the cat sat", "the cat sat on the mat", "кошка", "the cat sat");
    CompressionDistance distance = CompressionDistance.defaults();
    Dataset<Row> data =
        Cluster.table(
            "id int, `a.text` string",
            IntStream.range(0, 5).mapToObj(i -> RowFactory.create(i, texts.get(i))).toList());

    assertThat(
            AllPairs.of(distance).withBlockSize(2).distances(data, "id", "a.text").collectAsList())
        .containsExactlyInAnyOrderElementsOf(
            pairs(
                5,
                (i, j) ->
                    distance.between(
                        Document.ofText(texts.get(i)), Document.ofText(texts.get(j)))));
  }

  @Test
  void smallDifferencesSurviveALargeLevel() {
    Dataset<Row> data =
        Cluster.table(
            "id int, wave array<double>",
            List.of(
                RowFactory.create(0, new double[] {0}),
                RowFactory.create(1, new double[] {20}),
                RowFactory.create(2, new double[] {1e9}),
                RowFactory.create(3, new double[] {1e9 + 20})));
    List<Row> pairs =
        AllPairs.of(TimeWarp.of(FrameDistance.EUCLIDEAN))
            .distances(data, "ID", "Wave")
            .sort("first", "second")
            .collectAsList();

    assertThat(pairs.get(5).getDouble(2)).isPositive().isEqualTo(pairs.get(0).getDouble(2));
  }

  @Test
  void noRowsGiveNoPairsAndABadRowIsNamed() {
    AllPairs warping = AllPairs.of(TimeWarp.of(FrameDistance.SQUARED));
    String schema = "id string, wave array<double>";
    assertThat(warping.distances(Cluster.table(schema, List.of()), "id", "wave").count()).isZero();

    Dataset<Row> data =
        Cluster.table(
            schema,
            List.of(
                RowFactory.create("good", new double[] {1, 2}),
                RowFactory.create("bad", new double[] {1, Double.NaN})));
    assertThatThrownBy(() -> warping.distances(data, "id", "wave").collectAsList())
        .hasMessageContaining("row bad: frame 2, channel 1 is NaN");
    assertThatThrownBy(() -> warping.distances(data, "wave", "id"))
        .hasMessageContaining("column 'id' must hold vectors");
  }

  private static List<Row> pairs(int count, ToDoubleBiFunction<Integer, Integer> distance) {
    List<Row> pairs = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++) {
        pairs.add(RowFactory.create(i, j, distance.applyAsDouble(i, j)));
      }
    }
    return pairs;
  }
}
