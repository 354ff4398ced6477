package io.github.recognitron.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** One session for all tests, whose two executors are JVMs of their own, on loopback. */
final class Cluster {
  static final SparkSession SPARK = start();

  private Cluster() {}

  private static SparkSession start() {
    Path home = Path.of(System.getenv("SPARK_HOME"));
    try {
      Files.createDirectories(home.resolve("jars"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return SparkSession.builder()
        .master("local-cluster[2,1,1024]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", false)
        .config("spark.master.rest.enabled", false)
        .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
        .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        .config("spark.sql.shuffle.partitions", 2)
        .config("spark.sql.warehouse.dir", home.resolve("warehouse").toString())
        .config("spark.task.maxFailures", 1)
        .config("spark.locality.wait", 0)
        .getOrCreate();
  }

  static Dataset<Row> table(String schema, List<Row> rows) {
    return SPARK.createDataFrame(rows, StructType.fromDDL(schema));
  }

  /** Returns a noisy wave of two channels, whose frequency depends on its category. */
  static double[][] wave(int category, int length, Random random) {
    double[][] channels = new double[2][length];
    for (int t = 0; t < length; t++) {
      channels[0][t] = Math.sin(0.3 * (category + 1) * t) + 0.3 * random.nextGaussian();
      channels[1][t] = random.nextGaussian();
    }
    return channels;
  }
}
