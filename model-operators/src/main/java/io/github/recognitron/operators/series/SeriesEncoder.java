package io.github.recognitron.operators.series;

import io.github.recognitron.core.ReversibleEncoder;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.operators.ConstantChannel;
import java.util.BitSet;

/**
 * Takes a series, which has a row of values for each channel, to the common scale, and appends a
 * {@link ConstantChannel}. NaN marks a missing value, for which a straight line stands in.
 */
public record SeriesEncoder(SeriesScale scale) implements ReversibleEncoder<double[][], Sequence> {
  @Override
  public Sequence encode(double[][] series) {
    return ConstantChannel.append(scale.apply(Gaps.filled(series, scale.channels())));
  }

  @Override
  public BitSet missing(double[][] series) {
    BitSet missing = new BitSet();
    for (int c = 0; c < series.length; c++) {
      for (int t = 0; t < series[c].length; t++) {
        if (Double.isNaN(series[c][t])) {
          missing.set(t * (series.length + 1) + c);
        }
      }
    }
    return missing;
  }

  @Override
  public double[][] decode(double[][] series, Sequence restored, BitSet replaced) {
    double[][] readings = scale.restore(ConstantChannel.strip(restored));
    for (int c = 0; c < series.length; c++) {
      for (int t = 0; t < series[c].length; t++) {
        readings[c][t] = replaced.get(t * (series.length + 1) + c) ? readings[c][t] : series[c][t];
      }
    }
    return readings;
  }
}
