package io.github.recognitron.recall.memory;

import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/**
 * How rough the examples are, which tells noise and spikes from detail with no search. A value's
 * <i>roughness</i> is how far it stands out of the two on either side of it, so a slope or an edge
 * has none. In a picture it is the mean of that over four directions.
 */
final class Texture {
  /** Roughness is counted in bins that halve, from the channel's range down. */
  private static final int BINS = 9;

  /** For each bin, how many times more often the examples' values fall in it than junk does. */
  private final float[] odds;

  private final float[] roughest;
  private final double noisiest;

  private Texture(float[] odds, float[] roughest, double noisiest) {
    Require.that(odds.length == BINS, "a texture has %d bins, not %d", BINS, odds.length);
    this.odds = odds;
    this.roughest = roughest;
    this.noisiest = noisiest;
  }

  static Texture of(List<Sheet> sheets, Bounds bounds) {
    float[] clean = new float[BINS];
    float[] junk = new float[BINS];
    float[] roughest = new float[bounds.channels()];
    SplittableRandom random = new SplittableRandom(0);
    List<float[]> roughnesses = new ArrayList<>();
    for (Sheet sheet : sheets) {
      float[] drawn = new float[sheet.size()];
      for (int i = 0; i < drawn.length; i++) {
        drawn[i] = bounds.low(i) + (float) random.nextDouble() * bounds.range(i);
      }
      float[] own = roughness(sheet, sheet.values());
      float[] foreign = roughness(sheet, drawn);
      for (int c = 0; c < roughest.length; c++) {
        float range = bounds.range(c);
        for (int i = c; range > 0 && i < own.length; i += roughest.length) {
          clean[bin(own[i] / range)]++;
          junk[bin(foreign[i] / range)]++;
          roughest[c] = own[i] > roughest[c] ? own[i] : roughest[c];
        }
      }
      roughnesses.add(own);
    }
    float[] odds = new float[BINS];
    for (int bin = 0; bin < BINS; bin++) {
      odds[bin] = (clean[bin] + 1) / (junk[bin] + 1);
    }
    Texture texture = new Texture(odds, roughest, 0);
    return new Texture(
        odds,
        roughest,
        roughnesses.stream().mapToDouble(own -> texture.noise(own, bounds)).max().orElse(0));
  }

  private static int bin(float share) {
    return Math.max(0, Math.min(BINS - 1, -1 - Math.getExponent(share)));
  }

  /** Returns the roughness of each value of the sheet. */
  static float[] roughness(Sheet sheet) {
    return roughness(sheet, sheet.values());
  }

  /** Returns the roughness that each centre would have among the sheet's values. */
  private static float[] roughness(Sheet sheet, float[] centres) {
    float[] values = sheet.values();
    int across = sheet.grid().channels();
    int down = sheet.grid().width() * across;
    int[] steps =
        sheet.isPicture()
            ? new int[] {across, down, down - across, down + across}
            : new int[] {across};
    float[] roughness = new float[values.length];
    for (int step : steps) {
      for (int i = step; i < values.length - step; i++) {
        float before = centres[i] - values[i - step];
        float after = centres[i] - values[i + step];
        // The smaller of the two if they have one sign, and else 0, without a branch.
        roughness[i] +=
            Math.max(0, Math.abs(before + after) - Math.abs(before - after)) / (2 * steps.length);
      }
    }
    return roughness;
  }

  /** Returns how many times likelier this roughness is in an example than in junk. */
  float odds(float roughness, float range) {
    return odds[bin(roughness / range)];
  }

  /** Returns the share of the values that are far likelier to be junk, weighted by how much. */
  private double noise(float[] roughness, Bounds bounds) {
    double noise = 0;
    for (int c = 0; c < roughest.length; c++) {
      float range = bounds.range(c);
      for (int i = c; range > 0 && i < roughness.length; i += roughest.length) {
        noise += 1 / (1 + 20 * odds(roughness[i], range));
      }
    }
    return noise / Math.max(1, roughness.length);
  }

  /** Returns whether a pattern of this roughness is well noisier than every example. */
  boolean isNoisy(float[] roughness, Bounds bounds) {
    return noise(roughness, bounds) > (1 + bounds.margin() / 2) * noisiest;
  }

  /**
   * Returns the values that are far rougher than any of an example, and than a tenth of their
   * range.
   */
  BitSet spikes(float[] roughness, Bounds bounds) {
    BitSet spikes = new BitSet();
    for (int c = 0; c < roughest.length; c++) {
      float limit = (1 + bounds.margin()) * roughest[c] + bounds.range(c) / 10;
      for (int i = c; limit > 0 && i < roughness.length; i += roughest.length) {
        if (roughness[i] > limit) {
          spikes.set(i);
        }
      }
    }
    return spikes;
  }

  void save(PartWriter out) {
    out.write(odds).write(roughest).writeDouble(noisiest);
  }

  static Texture read(PartReader in) {
    return new Texture(in.read(float[].class), in.read(float[].class), in.readDouble());
  }
}
