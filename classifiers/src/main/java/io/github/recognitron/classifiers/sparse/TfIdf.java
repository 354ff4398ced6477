package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.internal.Tally;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers the features that are learned from, and weighs them by TF-IDF: a feature that occurs c
 * times, and in d of n examples, has log(1 + c) · (1 + log((1 + n) / (1 + d))).
 */
final class TfIdf {
  /** Feature 0 is this constant, beside a vector of length 1. */
  private static final float BIAS = 0.3f;

  private static final float ONCE = (float) StrictMath.log(2);

  private final int[] keys;
  private final float[] rarities;
  private final float rarest;
  private final Tally places;

  /** Features by their numbers, with their weighed values. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Row(int[] features, float[] values) {}

  private TfIdf(int[] keys, float[] rarities) {
    Require.that(keys.length == rarities.length, "features and their weights do not pair up");
    Require.finite(rarities, "feature weight");
    this.keys = keys;
    this.rarities = rarities;
    rarest = rarities.length == 0 ? 1 : rarities[Vectors.argMax(Vectors.widen(rarities))];
    places = new Tally(keys.length);
    for (int key : keys) {
      places.add(key, 0);
    }
  }

  /** Takes at most so many features: those that the most examples have. */
  static TfIdf fit(List<SparseVector> examples, int most) {
    Tally owners = new Tally();
    for (SparseVector example : examples) {
      for (int k = 0; k < example.size(); k++) {
        owners.add(example.key(k), 1);
      }
    }
    int[] withCount = new int[examples.size() + 1];
    for (int place = 0; place < owners.size(); place++) {
      withCount[Math.min(examples.size(), (int) owners.amount(place))]++;
    }
    int fewest = 1;
    int size = owners.size();
    // A few long examples may leave nothing in common, so those of the last count are thinned.
    while (size > most && size - withCount[fewest] > most / 4) {
      size -= withCount[fewest++];
    }
    double lastShare = size <= most ? 1 : 1 - (double) (size - most) / withCount[fewest];
    int[] keys = new int[size];
    float[] rarities = new float[size];
    int kept = 0;
    for (int place = 0; place < owners.size(); place++) {
      float count = owners.amount(place);
      int key = (int) owners.key(place);
      if (count > fewest || (count == fewest && (key >>> 16) < lastShare * 0x1p16)) {
        keys[kept] = key;
        rarities[kept++] = (float) (1 + StrictMath.log((1.0 + examples.size()) / (1 + count)));
      }
    }
    return new TfIdf(Arrays.copyOf(keys, kept), Arrays.copyOf(rarities, kept));
  }

  /** Returns the number of features, the constant included. */
  int size() {
    return keys.length + 1;
  }

  Row row(SparseVector counts) {
    int[] features = new int[counts.size() + 1];
    float[] values = new float[features.length];
    int size = 1;
    double squares = 0;
    for (int k = 0; k < counts.size(); k++) {
      int place = places.place(counts.key(k));
      float count = counts.amount(k);
      // Unknown features count in the length, as they did for each example while it was held out.
      float rarity = place < 0 ? rarest : rarities[place];
      float value = rarity * (count == 1 ? ONCE : (float) Math.log(1 + count));
      squares += value * value;
      if (place >= 0) {
        features[size] = place + 1;
        values[size++] = value;
      }
    }
    float scale = (float) (1 / Math.sqrt(squares));
    for (int k = 1; k < size; k++) {
      values[k] *= scale;
    }
    values[0] = BIAS;
    return new Row(Arrays.copyOf(features, size), Arrays.copyOf(values, size));
  }

  void save(PartWriter out) {
    out.write(keys).write(rarities);
  }

  static TfIdf read(PartReader in) {
    return new TfIdf(in.read(int[].class), in.read(float[].class));
  }
}
