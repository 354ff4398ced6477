package io.github.recognitron.operators.table;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.operators.ConstantCoordinate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;

/**
 * Takes a row, as a {@link Schema} holds it, to a vector that ends in a {@link ConstantCoordinate}.
 * Numbers are standardised, words get a coordinate each, and dates their time and phases.
 *
 * <p>An empty cell stands at its column's mean. Where being empty told the label in training, one
 * more coordinate says so. Any other is {@linkplain #missing missing}, for recall to fill in,
 * unless the scorer was taught and calibrated on rows with such gaps. Immutable.
 */
public final class RowEncoder implements ReversibleEncoder<double[], float[]> {
  static final int WIDEST_WORDS = 64;
  private static final int NARROWEST_WORDS = 8;

  /** In a large table, words take fewer coordinates so that all take about this many. */
  private static final long WORD_BUDGET = 200_000_000;

  private static final double SIGNIFICANCE = 0.05;

  /** Empty cells are usual in a column from this share of its rows on. */
  private static final double USUAL_SHARE = 0.01;

  private final Schema schema;
  private final List<Coded> columns;

  /** The first coordinate of each column, and then the constant's. */
  private final int[] starts;

  /** The most empty cells that a taught row had in the columns where they are usual. */
  private final int mostGaps;

  /** What an empty cell was to a column in training. */
  private enum Emptiness {
    RARE,
    USUAL,
    TELLING
  }

  private record Coded(CellCode code, Emptiness emptiness) {
    boolean emptinessTells() {
      return emptiness == Emptiness.TELLING;
    }
  }

  private RowEncoder(Schema schema, List<Coded> columns, int mostGaps) {
    Require.that(
        schema.names().size() == columns.size(),
        "%d names for %d columns",
        schema.names().size(),
        columns.size());
    this.schema = schema;
    this.columns = columns;
    this.mostGaps = mostGaps;
    this.starts = new int[columns.size() + 1];
    for (int k = 0; k < columns.size(); k++) {
      Coded column = columns.get(k);
      starts[k + 1] = starts[k] + column.code().width() + (column.emptinessTells() ? 1 : 0);
    }
  }

  /** Learns each column's code from the examples. */
  public static RowEncoder fit(Schema schema, TrainingSet<double[]> rows, Job job) {
    Require.that(!schema.names().isEmpty(), "%s has no values", rows.name(0));
    rows.map(row -> checked(schema, row), job);
    long wordCells = Math.max(1, (long) rows.size() * schema.roles().names(Role.WORD).size());
    int widest = (int) Math.max(NARROWEST_WORDS, Math.min(WIDEST_WORDS, WORD_BUDGET / wordCells));
    List<Coded> columns =
        job.map(
            schema.names().size(),
            k -> Require.at(describe(schema, k), () -> fit(schema, k, rows, widest)));
    boolean allAlike = rows.inputs().stream().allMatch(row -> Arrays.equals(row, rows.input(0)));
    int mostGaps = rows.inputs().stream().mapToInt(row -> usualGaps(columns, row)).max().orElse(0);
    return new RowEncoder(schema, allAlike ? aroundOne(columns) : columns, mostGaps);
  }

  private static int usualGaps(List<Coded> columns, double[] row) {
    int gaps = 0;
    for (int k = 0; k < row.length; k++) {
      gaps += Double.isNaN(row[k]) && columns.get(k).emptiness() == Emptiness.USUAL ? 1 : 0;
    }
    return gaps;
  }

  private static Coded fit(Schema schema, int column, TrainingSet<double[]> rows, int widest) {
    double[] cells = new double[rows.size()];
    double[] empties = new double[rows.labels().size()];
    int count = 0;
    for (int i = 0; i < cells.length; i++) {
      cells[count] = rows.input(i)[column];
      if (Double.isNaN(cells[count])) {
        empties[rows.category(i)]++;
      } else {
        count++;
      }
    }
    double[] filled = Arrays.copyOf(cells, count);
    CellCode code =
        switch (schema.inputs().get(column).role()) {
          case WORD -> WordCode.fit(filled, schema.words(column).size(), widest);
          case DATE -> DateCode.fit(filled);
          default -> NumberCode.fit(filled);
        };
    if (count < cells.length && tellsLabel(empties, rows.counts())) {
      return new Coded(code, Emptiness.TELLING);
    }
    boolean usual = cells.length - count >= Math.max(2, USUAL_SHARE * cells.length);
    return new Coded(code, usual ? Emptiness.USUAL : Emptiness.RARE);
  }

  /** One row shows no spread, so a tenth of each of its numbers is taken for the scale. */
  private static List<Coded> aroundOne(List<Coded> columns) {
    return columns.stream()
        .map(
            column ->
                column.code() instanceof NumberCode one && Math.abs(one.centre()) > 1e-300
                    ? new Coded(
                        NumberCode.linear(one.centre(), 10 / Math.abs(one.centre())),
                        Emptiness.RARE)
                    : column)
        .toList();
  }

  /** The G-test of whether some labels have more empty cells than others. */
  private static boolean tellsLabel(double[] empties, double[] counts) {
    double share = Arrays.stream(empties).sum() / Arrays.stream(counts).sum();
    double halfG = 0;
    for (int j = 0; j < counts.length; j++) {
      halfG += surprise(empties[j], share * counts[j]);
      halfG += surprise(counts[j] - empties[j], (1 - share) * counts[j]);
    }
    return counts.length > 1
        && halfG > 0
        && Gamma.regularizedGammaQ((counts.length - 1) / 2.0, halfG) < SIGNIFICANCE;
  }

  private static double surprise(double seen, double expected) {
    return seen == 0 ? 0 : seen * Math.log(seen / expected);
  }

  private static double[] checked(Schema schema, double[] row) {
    if (row.length != schema.names().size()) {
      throw Require.failure("expected %d values, but got %d", schema.names().size(), row.length);
    }
    for (int k = 0; k < row.length; k++) {
      if (Double.isInfinite(row[k])) {
        throw Require.failure("value %d is %s", k + 1, row[k]);
      }
      if (schema.inputs().get(k).role() == Role.WORD
          && (row[k] % 1 > 0 || row[k] < Schema.UNSEEN || row[k] >= schema.words(k).size())) {
        throw Require.failure("%s has no word number %s", describe(schema, k), row[k]);
      }
    }
    return row;
  }

  private static String describe(Schema schema, int column) {
    return "column '" + schema.names().get(column) + "'";
  }

  /** Returns the columns that it encodes. */
  public Schema schema() {
    return schema;
  }

  /** Returns the length of a pattern. */
  public int width() {
    return starts[columns.size()] + 1;
  }

  /** Returns a column's first coordinate. Its last comes before the next column's first. */
  public int start(int column) {
    return starts[column];
  }

  @Override
  public float[] encode(double[] row) {
    checked(schema, row);
    float[] pattern = new float[width()];
    for (int k = 0; k < row.length; k++) {
      columns.get(k).code().encode(row[k], pattern, starts[k]);
      if (Double.isNaN(row[k]) && columns.get(k).emptinessTells()) {
        pattern[starts[k + 1] - 1] = 1;
      }
    }
    pattern[pattern.length - 1] = 1;
    return pattern;
  }

  @Override
  public BitSet missing(double[] row) {
    return standIns(row, usualGaps(columns, row) > mostGaps);
  }

  /** Returns the coordinates of all of a row's empty cells, but for those that tell the label. */
  public BitSet gaps(double[] row) {
    return standIns(checked(schema, row), true);
  }

  private BitSet standIns(double[] row, boolean usualToo) {
    BitSet missing = new BitSet();
    for (int k = 0; k < row.length; k++) {
      Emptiness emptiness = columns.get(k).emptiness();
      if (Double.isNaN(row[k])
          && (emptiness == Emptiness.RARE || (usualToo && emptiness == Emptiness.USUAL))) {
        missing.set(starts[k], starts[k + 1]);
      }
    }
    return missing;
  }

  @Override
  public double[] decode(double[] row, float[] restored, BitSet replaced) {
    double[] decoded = row.clone();
    for (int k = 0; k < row.length; k++) {
      CellCode code = columns.get(k).code();
      if (!replaced.get(starts[k], starts[k] + code.width()).isEmpty()) {
        decoded[k] = code.decode(restored, starts[k]);
      }
    }
    return decoded;
  }

  /** Returns the row that a pattern stands for, as nearly as the pattern tells. */
  public double[] values(float[] pattern) {
    double[] values = new double[columns.size()];
    for (int k = 0; k < values.length; k++) {
      boolean empty = columns.get(k).emptinessTells() && pattern[starts[k + 1] - 1] > 0.5;
      values[k] = empty ? Double.NaN : columns.get(k).code().decode(pattern, starts[k]);
    }
    return values;
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(schema);
    for (Coded column : columns) {
      column.code().save(out);
      out.writeEnum(column.emptiness());
    }
    out.writeInt(mostGaps);
  }

  /** Reads what {@link #save} wrote; or from format 1, the scales and names of numbers. */
  public static RowEncoder read(PartReader in) {
    if (in.version() < 2) {
      return readScales(in);
    }
    Schema schema = in.read(Schema.class);
    List<Coded> columns = new ArrayList<>();
    for (int k = 0; k < schema.names().size(); k++) {
      CellCode code =
          switch (schema.inputs().get(k).role()) {
            case WORD -> WordCode.read(in, schema.words(k).size());
            case DATE -> DateCode.read(in);
            default -> NumberCode.read(in);
          };
      columns.add(new Coded(code, in.readEnum(Emptiness.class)));
    }
    return new RowEncoder(schema, columns, in.readInt());
  }

  private static RowEncoder readScales(PartReader in) {
    double[] lows = in.read(double[].class);
    double[] highs = in.read(double[].class);
    double[] means = in.read(double[].class);
    double[] factors = in.read(double[].class);
    List<String> names = in.readList(String.class);
    String label = in.read(String.class);
    return new RowEncoder(
        names.isEmpty() ? Schema.ofNumbers(means.length) : Schema.ofNumbers(names, label),
        IntStream.range(0, means.length)
            .mapToObj(k -> new NumberCode(lows[k], highs[k], means[k], factors[k], 0, 1))
            .map(code -> new Coded(code, Emptiness.RARE))
            .toList(),
        0);
  }
}
