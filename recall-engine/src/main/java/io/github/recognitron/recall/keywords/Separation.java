package io.github.recognitron.recall.keywords;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.core.kernel.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.ConjugateGradient;
import org.apache.commons.math3.linear.RealLinearOperator;
import org.apache.commons.math3.linear.RealVector;

/**
 * A shrunken Fisher discriminant between a word's takes and its lookalikes, all warped onto one
 * template. It is the solution w of (S + λ I) w = takes' mean − ¾ lookalikes' mean, where S is the
 * scatter about those means. So it leans on what takes share and lookalikes lack.
 */
final class Separation extends RealLinearOperator {
  private static final double RIDGE = 0.25;
  private static final double LOOKALIKE_SHARE = 0.75;

  /** The scatter of a few takes says little, so it is averaged with so many more of none. */
  private static final int IMAGINED_TAKES = 20;

  private static final int MOST_ROUNDS = 1000;
  private static final double TOLERANCE = 1e-2;

  private final float[][] deviations;
  private final float[][] transposed;

  private Separation(List<float[]> deviations) {
    this.deviations = deviations.toArray(new float[0][]);
    this.transposed = Matrices.transpose(this.deviations);
  }

  /** Returns the weights, with frames whose mean length is 1. */
  static Sequence weights(List<float[]> takes, List<float[]> lookalikes, int channels) {
    List<float[]> deviations = new ArrayList<>();
    RealVector target = centre(takes, IMAGINED_TAKES, deviations);
    if (!lookalikes.isEmpty()) {
      target = target.combine(1, -LOOKALIKE_SHARE, centre(lookalikes, 0, deviations));
    }
    RealVector solution =
        new ConjugateGradient(MOST_ROUNDS, TOLERANCE, false)
            .solve(new Separation(deviations), target);
    float[] values = Vectors.narrow(solution.toArray());
    double lengths = 0;
    for (int from = 0; from < values.length; from += channels) {
      lengths += Math.sqrt(Rows.squaredLength(Arrays.copyOfRange(values, from, from + channels)));
    }
    double scale = (double) values.length / channels / lengths;
    return Sequence.interleaved(Vectors.narrow(solution.mapMultiply(scale).toArray()), channels);
  }

  static float[] mean(List<float[]> rows) {
    float[][] shares = new float[1][rows.size()];
    Arrays.fill(shares[0], 1f / rows.size());
    return Matrices.product(shares, rows.toArray(new float[0][]))[0];
  }

  /** Returns the rows' mean, and adds their scaled differences from it to a list. */
  private static RealVector centre(List<float[]> rows, int imagined, List<float[]> deviations) {
    float[] mean = mean(rows);
    float scale = (float) (1 / Math.sqrt(rows.size() + imagined));
    for (float[] row : rows) {
      float[] deviation = new float[mean.length];
      for (int i = 0; i < mean.length; i++) {
        deviation[i] = scale * (row[i] - mean[i]);
      }
      deviations.add(deviation);
    }
    return new ArrayRealVector(Vectors.widen(mean), false);
  }

  @Override
  public int getRowDimension() {
    return transposed.length;
  }

  @Override
  public int getColumnDimension() {
    return transposed.length;
  }

  @Override
  public RealVector operate(RealVector x) {
    float[][] along = Matrices.product(new float[][] {Vectors.narrow(x.toArray())}, transposed);
    float[] scattered = Matrices.product(along, deviations)[0];
    return new ArrayRealVector(Vectors.widen(scattered), false).combineToSelf(1, RIDGE, x);
  }
}
