package io.github.recognitron.cli.report;

/** The highest values of an endless signal, in ever longer runs so that memory stays flat. */
final class Peaks {
  private final double[] times;
  private final double[] values;
  private long run = 1;
  private long count;

  /** Keeps at most an even number of runs. */
  Peaks(int most) {
    times = new double[most];
    values = new double[most];
  }

  void add(double time, double value) {
    if (count == run * values.length) {
      for (int i = 0; i < values.length / 2; i++) {
        int higher = values[2 * i + 1] > values[2 * i] ? 2 * i + 1 : 2 * i;
        times[i] = times[higher];
        values[i] = values[higher];
      }
      run *= 2;
    }
    int at = (int) (count / run);
    if (count++ % run == 0 || value > values[at]) {
      times[at] = time;
      values[at] = value;
    }
  }

  int size() {
    return (int) ((count + run - 1) / run);
  }

  /** Returns when a run was at its highest. */
  double time(int i) {
    return times[i];
  }

  double value(int i) {
    return values[i];
  }
}
