package io.github.recognitron.operators.series;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * The shift and factor of each channel, which are fixed for a model. The shift is made in double
 * precision, so that a small bump on a large offset survives.
 */
public final class SeriesScale {
  /** So many typical spreads from the centre are as far as can be, and can still be squared. */
  private static final double FARTHEST = 1e12;

  private final double[] centres;
  private final double[] spreads;

  private SeriesScale(double[] centres, double[] spreads) {
    Require.that(centres.length == spreads.length, "the channels' statistics do not pair up");
    Require.that(
        Arrays.stream(centres).allMatch(Double::isFinite)
            && Arrays.stream(spreads).allMatch(spread -> spread > 0 && Double.isFinite(spread)),
        "the values are too large to square");
    this.centres = centres;
    this.spreads = spreads;
  }

  /** Takes medians over the series, which have no gaps, so that a wild one spoils no other. */
  public static SeriesScale of(List<double[][]> series) {
    double[] centres = new double[series.get(0).length];
    double[] spreads = new double[centres.length];
    for (int c = 0; c < centres.length; c++) {
      int channel = c;
      double centre = median(series.stream().mapToDouble(s -> mean(s[channel])), 0);
      centres[c] = centre;
      spreads[c] =
          median(
              series.stream().mapToDouble(s -> spread(s[channel], centre)).filter(s -> s > 0), 1);
    }
    return new SeriesScale(centres, spreads);
  }

  private static double median(DoubleStream values, double otherwise) {
    double[] all = values.toArray();
    return all.length == 0 ? otherwise : new Median().evaluate(all);
  }

  /** The running form makes a constant exactly its own mean. */
  private static double mean(double[] values) {
    Mean mean = new Mean();
    mean.incrementAll(values);
    return mean.getResult();
  }

  private static double spread(double[] values, double centre) {
    double squares = 0;
    for (double value : values) {
      squares += (value - centre) * (value - centre);
    }
    return Math.sqrt(squares / values.length);
  }

  /** Returns the number of channels. */
  public int channels() {
    return centres.length;
  }

  /** Returns one reading on the common scale. */
  public float apply(double value, int channel) {
    double scaled = (value - centres[channel]) / spreads[channel];
    return (float) Math.max(-FARTHEST, Math.min(FARTHEST, scaled));
  }

  /** Returns a series without gaps on the common scale. */
  public Sequence apply(double[][] series) {
    float[] values = new float[Math.multiplyExact(series[0].length, series.length)];
    for (int c = 0; c < series.length; c++) {
      for (int t = 0; t < series[c].length; t++) {
        values[t * series.length + c] = apply(series[c][t], c);
      }
    }
    return Sequence.interleaved(values, series.length);
  }

  /** Returns the readings that a sequence on the common scale stands for. */
  public double[][] restore(Sequence scaled) {
    double[][] series = new double[channels()][scaled.length()];
    for (int c = 0; c < series.length; c++) {
      for (int t = 0; t < series[c].length; t++) {
        series[c][t] = centres[c] + spreads[c] * scaled.get(t, c);
      }
    }
    return series;
  }

  /** Writes its fields. */
  public void save(PartWriter out) {
    out.write(centres).write(spreads);
  }

  /** Reads what {@link #save} wrote. */
  public static SeriesScale read(PartReader in) {
    return new SeriesScale(in.read(double[].class), in.read(double[].class));
  }
}
