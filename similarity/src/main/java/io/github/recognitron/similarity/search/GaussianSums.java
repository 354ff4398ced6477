package io.github.recognitron.similarity.search;

import io.github.recognitron.core.internal.Moments;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.PackedVectors;
import io.github.recognitron.similarity.InnerProductSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Sums or maxima of exp(−|q − s|² / 2σ²) over each category's samples s, on the matrix kernels.
 *
 * <p>With vectors centred and divided by σ, the exponent is q·s − |s|²/2 − |q|²/2: one matrix
 * product. Samples are dealt into layers in which a column always belongs to the same category, so
 * layers add up lane by lane, and only the last row of sums is added across.
 */
public final class GaussianSums {
  /** About so many columns make a layer. */
  private static final int COLUMNS = 448;

  /** So many queries are taken at a time, few enough that their terms stay in the cache. */
  private static final int BLOCK = 16;

  /**
   * The product's terms cancel, leaving an error near 10<sup>−7</sup> |q|² in the exponent. Past
   * this |q|², that could break axiom 2, so the query is left to direct differences.
   */
  private static final double FARTHEST = 4000;

  /** Below this, terms that underflowed in single precision may have mattered. */
  private static final double FAINTEST = 1e-28;

  /** The exponent of padding, and of samples too remote for any query that is accepted. */
  private static final float NOTHING = -1e6f;

  private final InnerProductSpace space;
  private final boolean maximum;
  private final double[] centre;
  private final double[] scales;

  /** The first column of each category, and the end of the last. */
  private final int[] starts;

  private final int columns;
  private final List<PackedVectors> layers = new ArrayList<>();

  /** Packs the samples of each category. */
  public GaussianSums(
      InnerProductSpace space, List<List<float[]>> samples, double sigma, boolean maximum) {
    List<float[]> all = samples.stream().flatMap(List::stream).toList();
    all.forEach(space::check);
    this.space = space;
    this.maximum = maximum;
    this.centre = Moments.of(all).means();
    this.scales = new double[centre.length];
    Arrays.setAll(scales, i -> Math.sqrt(space.weightAt(i)) / sigma);
    int depth = ceilDiv(all.size(), COLUMNS);
    this.starts = new int[samples.size() + 1];
    for (int j = 0; j < samples.size(); j++) {
      starts[j + 1] = starts[j] + ceilDiv(samples.get(j).size(), depth);
    }
    this.columns = PackedVectors.roundUp(starts[samples.size()]);
    for (int layer = 0; layer < depth; layer++) {
      layers.add(layer(samples, layer, depth));
    }
  }

  /** A sample's column ends in 1 and its own term, so that one product adds both terms. */
  private PackedVectors layer(List<List<float[]>> samples, int layer, int depth) {
    int own = centre.length;
    float[][] rows = new float[own + 2][columns];
    Arrays.fill(rows[own], 1);
    Arrays.fill(rows[own + 1], NOTHING);
    for (int j = 0; j < samples.size(); j++) {
      for (int t = layer; t < samples.get(j).size(); t += depth) {
        float[] sample = extend(samples.get(j).get(t));
        for (int i = 0; i <= own && sample[own] > NOTHING; i++) {
          rows[i < own ? i : own + 1][starts[j] + t / depth] = sample[i];
        }
      }
    }
    return Kernels.chosen().pack(rows);
  }

  private static int ceilDiv(int count, int size) {
    return (count + size - 1) / size;
  }

  /** Returns the vector centred and scaled, followed by minus half its squared length, and 1. */
  private float[] extend(float[] vector) {
    space.check(vector);
    float[] extended = new float[centre.length + 2];
    double squared = 0;
    for (int i = 0; i < centre.length; i++) {
      extended[i] = (float) ((vector[i] - centre[i]) * scales[i]);
      squared += (double) extended[i] * extended[i];
    }
    extended[centre.length] = (float) (-squared / 2);
    extended[centre.length + 1] = 1;
    return extended;
  }

  /** Returns each query's sum or maximum for each category, or nothing if that would be inexact. */
  public List<Optional<double[]>> of(List<float[]> queries) {
    List<Optional<double[]>> results = new ArrayList<>(queries.size());
    int rows = Math.min(BLOCK, queries.size());
    float[][] terms = new float[rows][columns];
    float[][] totals = new float[rows][columns];
    for (int from = 0; from < queries.size(); from += BLOCK) {
      float[][] block = new float[Math.min(BLOCK, queries.size() - from)][];
      boolean[] near = new boolean[block.length];
      for (int i = 0; i < block.length; i++) {
        float[] query = extend(queries.get(from + i));
        near[i] = query[centre.length] >= -FARTHEST / 2;
        block[i] = near[i] ? query : new float[query.length];
      }
      accumulate(block, Arrays.copyOf(terms, block.length), totals);
      for (int i = 0; i < block.length; i++) {
        results.add(near[i] ? gather(totals[i]) : Optional.empty());
      }
    }
    return results;
  }

  private void accumulate(float[][] block, float[][] terms, float[][] totals) {
    Kernels kernels = Kernels.chosen();
    for (float[] total : totals) {
      Arrays.fill(total, maximum ? NOTHING : 0);
    }
    for (PackedVectors layer : layers) {
      layer.products(block, block.length, terms);
      for (int i = 0; i < terms.length; i++) {
        if (maximum) {
          raise(totals[i], terms[i]);
        } else {
          kernels.exp(terms[i]);
          add(totals[i], terms[i]);
        }
      }
    }
    for (int i = 0; maximum && i < terms.length; i++) {
      kernels.exp(totals[i]);
    }
  }

  private static void add(float[] totals, float[] terms) {
    for (int c = 0; c < totals.length; c++) {
      totals[c] += terms[c];
    }
  }

  private static void raise(float[] totals, float[] terms) {
    for (int c = 0; c < totals.length; c++) {
      totals[c] = Math.max(totals[c], terms[c]);
    }
  }

  private Optional<double[]> gather(float[] totals) {
    double[] sums = new double[starts.length - 1];
    boolean clear = false;
    for (int j = 0; j < sums.length; j++) {
      double sum = 0;
      for (int c = starts[j]; c < starts[j + 1]; c++) {
        sum = maximum ? Math.max(sum, totals[c]) : sum + totals[c];
      }
      sums[j] = sum;
      clear |= sum >= FAINTEST;
    }
    return clear ? Optional.of(sums) : Optional.empty();
  }
}
