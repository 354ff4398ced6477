package io.github.recognitron.spark;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.trees.compression.CompressionDistance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import scala.Tuple2;

/**
 * The distance between every two rows of a data set. Rows are cut into blocks, and a task compares
 * two blocks, so no machine holds them all. Immutable.
 */
public final class AllPairs {
  private static final int MOST_TASKS = 10_000;

  private final Measure<?> measure;
  private final int blockSize;

  private AllPairs(Measure<?> measure, int blockSize) {
    Require.that(blockSize > 0, "the block size must be positive, not %d", blockSize);
    this.measure = measure;
    this.blockSize = blockSize;
  }

  /** Compares series, as {@link TimeWarp#toEach} does, in blocks of 1,024. */
  public static AllPairs of(TimeWarp warp) {
    return new AllPairs(new Warping(new Parcel<>(warp)), 1024);
  }

  /** Compares strings as texts, or binary cells as they are, in blocks of 64. */
  public static AllPairs of(CompressionDistance distance) {
    return new AllPairs(new Measure.Compression(new Parcel<>(distance)), 64);
  }

  /** Returns this with another number of rows in a block, which changes no distance. */
  public AllPairs withBlockSize(int rows) {
    return new AllPairs(measure, rows);
  }

  /**
   * Returns a row for each pair, with the columns {@code first}, {@code second} and {@code
   * distance}. The first two hold identifiers, the lesser first.
   *
   * @param idCol the column that identifies a row, of any type that can be sorted
   * @param valueCol the column to compare
   */
  public Dataset<Row> distances(Dataset<?> data, String idCol, String valueCol) {
    Field values = Field.of(data.schema(), valueCol);
    Field ids = Field.of(data.schema(), idCol);
    measure.check(values);
    DataType id = ids.type();
    StructType schema =
        new StructType().add("first", id).add("second", id).add("distance", DataTypes.DoubleType);
    JavaRDD<Row> items =
        data.select(ids.column().as("id"), values.column().as("value")).sort("id").javaRDD();
    return data.sparkSession().createDataFrame(compare(items, measure, blockSize), schema);
  }

  private static JavaRDD<Row> compare(JavaRDD<Row> items, Measure<?> measure, int blockSize) {
    long blocks = (items.count() + blockSize - 1) / blockSize;
    int tasks = (int) Math.max(1, Math.min(MOST_TASKS, blocks * (blocks + 1) / 2));
    return items
        .zipWithIndex()
        .flatMapToPair(
            item ->
                LongStream.range(0, blocks)
                    .mapToObj(other -> new Tuple2<>(tile(item._2() / blockSize, other), item))
                    .iterator())
        .groupByKey(tasks)
        .values()
        .flatMap(tile -> compareTile(tile, measure, blockSize));
  }

  /** Numbers the unordered pairs of blocks without gaps, so that they spread evenly over tasks. */
  private static long tile(long block, long other) {
    long later = Math.max(block, other);
    return later * (later + 1) / 2 + Math.min(block, other);
  }

  private static <P> Iterator<Row> compareTile(
      Iterable<Tuple2<Row, Long>> tile, Measure<P> measure, int blockSize) {
    List<Tuple2<Row, Long>> items = new ArrayList<>();
    tile.forEach(items::add);
    items.sort(Comparator.comparing(Tuple2::_2));
    List<Row> rows = items.stream().map(Tuple2::_1).toList();
    List<P> patterns =
        rows.stream()
            .map(
                row ->
                    Require.at("row " + row.get(0), () -> measure.read(Cells.present(row.get(1)))))
            .toList();
    // A tile holds one block to compare with itself, or a whole block and then a later one.
    int size = rows.size();
    int later = size > blockSize ? blockSize : 0;
    Measure.Block<P> block = measure.prepare(patterns.subList(later, size));
    List<Row> pairs = new ArrayList<>();
    for (int i = 0; i < Math.min(size, blockSize); i++) {
      int from = Math.max(later, i + 1);
      P pattern = patterns.get(i);
      double[] distances =
          Require.at("row " + rows.get(i).get(0), () -> block.distances(pattern, from - later));
      for (int j = from; j < size; j++) {
        pairs.add(RowFactory.create(rows.get(i).get(0), rows.get(j).get(0), distances[j - from]));
      }
    }
    return pairs.iterator();
  }
}
