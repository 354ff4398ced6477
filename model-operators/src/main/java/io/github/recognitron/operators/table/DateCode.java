package io.github.recognitron.operators.table;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;

/**
 * Encodes a date by its place in the time that was taught, and by its phase in the day, the week
 * and the year. A later date counts as the last one taught: time passing makes no row unknown.
 *
 * @param periods in seconds: those that the taught dates go round and vary within
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record DateCode(double first, double last, double[] periods) implements CellCode {
  private static final double DAY = 86_400;
  private static final double[] PERIODS = {DAY, 7 * DAY, 365.2425 * DAY};

  /** An even spread over a range of this length has a deviation of 1. */
  private static final double RANGE = Math.sqrt(12);

  /** Fits to the cells that are not empty. */
  static DateCode fit(double[] cells) {
    double first = Arrays.stream(cells).min().orElse(0);
    double last = Arrays.stream(cells).max().orElse(0);
    double[] periods =
        Arrays.stream(PERIODS)
            .filter(period -> last - first >= 0.9 * period)
            .filter(period -> Arrays.stream(cells).anyMatch(cell -> (cell - first) % period != 0))
            .toArray();
    return new DateCode(first, last, periods);
  }

  @Override
  public int width() {
    return 1 + 2 * periods.length;
  }

  @Override
  public void encode(double cell, float[] pattern, int from) {
    if (Double.isNaN(cell) || last == first) {
      return;
    }
    double share = Math.max(0, Math.min(1, (cell - first) / (last - first)));
    pattern[from] = (float) (RANGE * (share - 0.5));
    for (int k = 0; k < periods.length; k++) {
      double angle = 2 * Math.PI * (cell % periods[k]) / periods[k];
      pattern[from + 1 + 2 * k] = (float) StrictMath.cos(angle);
      pattern[from + 2 + 2 * k] = (float) StrictMath.sin(angle);
    }
  }

  @Override
  public double decode(float[] pattern, int from) {
    double step = last - first < DAY || (periods.length > 0 && periods[0] == DAY) ? 1 : DAY;
    return first + step * Math.rint((pattern[from] / RANGE + 0.5) * (last - first) / step);
  }

  @Override
  public void save(PartWriter out) {
    out.writeDouble(first).writeDouble(last).write(periods);
  }

  static DateCode read(PartReader in) {
    return new DateCode(in.readDouble(), in.readDouble(), in.read(double[].class));
  }
}
