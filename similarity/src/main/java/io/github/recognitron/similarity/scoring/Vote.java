package io.github.recognitron.similarity.scoring;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.similarity.Window;

/** How a pattern's distances from one category's examples make that category's score. */
interface Vote extends Part {
  /**
   * Returns the logarithm of an affinity.
   *
   * @param distances infinite for an example that is held out
   * @param least the least of those from {@code from} up to {@code to}
   */
  double score(float[] distances, int from, int to, float least);

  /** 1 / (d + softness), for the nearest example's distance d (7.10). */
  record Nearest(double softness) implements Vote {
    @Override
    public double score(float[] distances, int from, int to, float least) {
      return -Math.log(least + softness);
    }

    @Override
    public String partName() {
      return "nearest-vote";
    }

    @Override
    public void save(PartWriter out) {
      out.writeDouble(softness);
    }
  }

  /** The sum of a window over all examples: Parzen's density times the prior (6.25, 6.37). */
  record Parzen(Window window) implements Vote {
    /** Terms this far below the largest, in logarithms, are lost in single precision. */
    private static final double NEGLIGIBLE = -20;

    @Override
    public double score(float[] distances, int from, int to, float least) {
      double top = least < Float.POSITIVE_INFINITY ? window.log(least) : Double.NEGATIVE_INFINITY;
      double sum = 0;
      for (int i = from; i < to; i++) {
        double log = window.log(distances[i]) - top;
        sum += log > NEGLIGIBLE && distances[i] < Float.POSITIVE_INFINITY ? Math.exp(log) : 0;
      }
      return top + Math.log(sum);
    }

    @Override
    public String partName() {
      return "parzen-vote";
    }

    @Override
    public void save(PartWriter out) {
      out.write(window);
    }
  }
}
