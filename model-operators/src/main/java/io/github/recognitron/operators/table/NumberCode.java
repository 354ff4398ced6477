package io.github.recognitron.operators.table;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.moment.Skewness;

/**
 * Standardises a column of numbers. Beyond two fences a value grows only as its logarithm, so that
 * a long tail or one wild reading cannot flatten all the others.
 *
 * @param centre subtracted before the factor is applied
 * @param shift subtracted after the logarithm, before the gain is applied
 */
record NumberCode(double low, double high, double centre, double factor, double shift, double gain)
    implements CellCode {
  /** Farther from the mean than so many deviations is as far as can be, and cannot overflow. */
  private static final double FARTHEST = 1e6;

  private static final int MOST_SORTED = 5000;

  /** Fewer rows than this cannot tell a wild value from a usual one. */
  private static final int FEWEST_ROWS = 20;

  /** An exponential distribution is skewed by 2. */
  private static final double SKEWED = 1.5;

  /** Fits to the cells that are not empty. */
  static NumberCode fit(double[] cells) {
    var range = Arrays.stream(cells).summaryStatistics();
    double least = range.getMin();
    double most = range.getMax();
    if (!(most > least)) {
      // It teaches nothing, but a row that departs far from it is like none that was taught.
      double value = cells.length == 0 ? 0 : least;
      return linear(value, cells.length == 0 ? 0 : 1 / Math.max(1, Math.abs(value)));
    }
    Require.that(Double.isFinite((most - least) * (most - least)), "its values are too large");
    if (Arrays.stream(cells).allMatch(cell -> cell == least || cell == most)) {
      return linear(range.getAverage(), Math.sqrt(2) / (most - least));
    }
    double[] sorted = new double[Math.min(cells.length, MOST_SORTED)];
    Arrays.setAll(sorted, i -> cells[(int) ((long) i * cells.length / sorted.length)]);
    Arrays.sort(sorted);
    return fenced(sorted, least, most).standardizing(cells);
  }

  static NumberCode linear(double centre, double factor) {
    return new NumberCode(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, centre, factor, 0, 1);
  }

  private static NumberCode fenced(double[] sorted, double least, double most) {
    int trimmed = Math.min(sorted.length / 2, 1 + sorted.length / 100);
    double low = sorted[trimmed];
    double high = sorted[sorted.length - 1 - trimmed];
    double median = sorted[sorted.length / 2];
    if (sorted.length < FEWEST_ROWS || high <= low) {
      return linear(median, 1 / (most - least));
    }
    double reach = high - low;
    double[] usual =
        Arrays.stream(sorted, trimmed, sorted.length - trimmed)
            .map(cell -> (cell - median) / reach)
            .toArray();
    if (Math.abs(new Skewness().evaluate(usual)) > SKEWED) {
      double[] gaps = Arrays.stream(usual).map(Math::abs).filter(gap -> gap > 0).sorted().toArray();
      return new NumberCode(median, median, median, 1 / (reach * gaps[gaps.length / 2]), 0, 1);
    }
    // Where training saw nothing wild, a wild value later keeps its size, and so is unknown.
    return least < low - reach || most > high + reach
        ? new NumberCode(low - reach, high + reach, median, 4 / reach, 0, 1)
        : linear(median, 1 / reach);
  }

  private NumberCode standardizing(double[] cells) {
    double[] values = Arrays.stream(cells).map(this::compressed).toArray();
    double mean = StatUtils.mean(values);
    return new NumberCode(
        low, high, centre, factor, mean, 1 / Math.sqrt(StatUtils.populationVariance(values, mean)));
  }

  private double compressed(double cell) {
    if (cell >= low && cell <= high) {
      return (cell - centre) * factor;
    }
    double fenced = cell < low ? low : high;
    double excess = (cell - fenced) * factor;
    return (fenced - centre) * factor + Math.copySign(Math.log1p(Math.abs(excess)), excess);
  }

  @Override
  public int width() {
    return 1;
  }

  @Override
  public void encode(double cell, float[] pattern, int from) {
    if (factor != 0 && !Double.isNaN(cell)) {
      pattern[from] = coded(cell);
    }
  }

  private float coded(double cell) {
    return (float) Math.max(-FARTHEST, Math.min(FARTHEST, (compressed(cell) - shift) * gain));
  }

  @Override
  public double decode(float[] pattern, int from) {
    if (factor == 0) {
      return centre;
    }
    double cell = centre + (pattern[from] / gain + shift) / factor;
    double fenced = Math.max(low, Math.min(high, cell));
    double excess = (cell - fenced) * factor;
    return shortest(
        fenced + Math.copySign(Math.expm1(Math.abs(excess)), excess) / factor, pattern[from]);
  }

  /** Returns the shortest decimal near a cell that has the same code, as its user had written. */
  private double shortest(double cell, float code) {
    if (!Double.isFinite(cell) || coded(0) == code) {
      return Double.isFinite(cell) ? 0 : cell;
    }
    for (int digits = 1; digits < 16; digits++) {
      double rounded = BigDecimal.valueOf(cell).round(new MathContext(digits)).doubleValue();
      if (Math.abs(coded(rounded) - code) <= Math.ulp(code)) {
        return rounded;
      }
    }
    return cell;
  }

  @Override
  public void save(PartWriter out) {
    out.write(new double[] {low, high, centre, factor, shift, gain});
  }

  static NumberCode read(PartReader in) {
    double[] fields = in.read(double[].class);
    return new NumberCode(fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]);
  }
}
