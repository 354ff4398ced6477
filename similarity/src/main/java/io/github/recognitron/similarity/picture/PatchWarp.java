package io.github.recognitron.similarity.picture;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Time warping in two dimensions: a distance between square maps, in which each patch of one may
 * shift a little to find its match in the other. It is taken both ways round, and is the root mean
 * square of the patches' costs, so that one missing stroke outweighs many small bends.
 *
 * <p>A pattern is {@code maps} maps of {@code side} by {@code side} cells, one after another. Any
 * values after them are compared as they are. With no shifts, it is about the squared Euclidean
 * distance.
 */
public record PatchWarp(int side, int maps) implements Distance<float[]>, Part {
  /** A patch may shift by so many cells each way. */
  private static final int REACH = 2;

  /** Patches lie so many cells apart. */
  private static final int STRIDE = 2;

  /** A patch's cells have Gaussian weights of this deviation. */
  private static final double PATCH = 1.5;

  public PatchWarp {
    Require.that(
        side >= STRIDE && side <= 256 && maps > 0 && maps <= 256,
        "cannot warp %d maps of side %d",
        maps,
        side);
  }

  @Override
  public double between(float[] first, float[] second) {
    return toEach(List.of(second)).features(first)[0];
  }

  /** Returns the map from a pattern to its distance from each of these. */
  public FeatureMap<float[]> toEach(List<float[]> others) {
    others.forEach(this::check);
    float[][] byValue = Matrices.transpose(others.toArray(new float[0][]));
    float[][] weights = patchWeights();
    return pattern -> {
      check(pattern);
      Require.that(pattern.length == byValue.length, "the patterns differ in length");
      float[] distances = oneWay(pattern, byValue, weights, true);
      float[] back = oneWay(pattern, byValue, weights, false);
      for (int j = 0; j < distances.length; j++) {
        distances[j] = (float) Math.sqrt((distances[j] + back[j]) / 2);
      }
      for (int i = maps * side * side; i < pattern.length; i++) {
        addSquares(pattern[i], byValue[i], distances);
      }
      return distances;
    };
  }

  private void check(float[] pattern) {
    Require.that(
        pattern.length >= maps * side * side,
        "%d values do not fill %d maps of side %d",
        pattern.length,
        maps,
        side);
  }

  /** Returns each patch's weights along one axis, which sum to the side. */
  private float[][] patchWeights() {
    float[][] weights = new float[side / STRIDE][side];
    for (int patch = 0; patch < weights.length; patch++) {
      double centre = STRIDE * (patch + 0.5) - 0.5;
      double[] bell =
          IntStream.range(0, side)
              .mapToDouble(i -> Math.abs(i - centre) / PATCH)
              .map(away -> away > 4 ? 0 : Math.exp(-away * away / 2))
              .toArray();
      double total = Arrays.stream(bell).sum();
      weights[patch] = Vectors.narrow(Arrays.stream(bell).map(w -> w * side / total).toArray());
    }
    return weights;
  }

  /** Returns the mean square of the patches' least costs. Every loop runs along the others. */
  private float[] oneWay(
      float[] pattern, float[][] byValue, float[][] weights, boolean ownPatches) {
    int count = byValue[0].length;
    int patches = weights.length;
    float[] blank = new float[count];
    float[][] costs = new float[side][count];
    float[][][] gathered = new float[patches][side][count];
    float[][] line = new float[patches][];
    float[][] sums = new float[patches][count];
    float[][] least = new float[patches * patches][count];
    Arrays.stream(least).forEach(row -> Arrays.fill(row, Float.MAX_VALUE));
    for (int down = -REACH; down <= REACH; down++) {
      for (int across = -REACH; across <= REACH; across++) {
        for (int y = 0; y < side; y++) {
          Matrices.clear(costs);
          for (int x = 0; x < side; x++) {
            boolean inside =
                Math.min(x + across, y + down) >= 0 && Math.max(x + across, y + down) < side;
            for (int map = 0; map < maps; map++) {
              int here = (map * side + y) * side + x;
              int there = here + down * side + across;
              if (ownPatches) {
                addSquares(pattern[here], inside ? byValue[there] : blank, costs[x]);
              } else {
                addSquares(inside ? pattern[there] : 0, byValue[here], costs[x]);
              }
            }
          }
          for (int patch = 0; patch < patches; patch++) {
            line[patch] = gathered[patch][y];
          }
          Matrices.clear(line);
          Kernels.chosen().addProduct(weights, costs, line);
        }
        for (int patch = 0; patch < patches; patch++) {
          Matrices.clear(sums);
          Kernels.chosen().addProduct(weights, gathered[patch], sums);
          for (int other = 0; other < patches; other++) {
            keepLeast(sums[other], least[patch * patches + other]);
          }
        }
      }
    }
    float[] mean = new float[count];
    Arrays.stream(least).forEach(row -> addSquares(0, row, mean));
    for (int j = 0; j < count; j++) {
      mean[j] /= least.length;
    }
    return mean;
  }

  private static void addSquares(float value, float[] others, float[] sums) {
    for (int j = 0; j < sums.length; j++) {
      sums[j] += (value - others[j]) * (value - others[j]);
    }
  }

  private static void keepLeast(float[] costs, float[] least) {
    for (int j = 0; j < least.length; j++) {
      least[j] = Math.min(least[j], costs[j]);
    }
  }

  @Override
  public String partName() {
    return "patch-warp";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(side).writeInt(maps);
  }
}
