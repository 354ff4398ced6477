package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Scores each word by the resemblance of its nearest take, so words not asked for cost nothing. */
final class NearestTakes implements Discriminant<Sequence>, Part {
  private final Resemblance<Sequence> resemblance;
  private final List<Sequence> takes;
  private final int[] categories;
  private final int categoryCount;
  private final FeatureMap<Sequence> toAll;

  NearestTakes(Resemblance<Sequence> resemblance, List<Sequence> takes, int[] categories) {
    Require.that(
        takes.size() == categories.length
            && Arrays.stream(categories).allMatch(j -> j >= 0 && j < categories.length),
        "takes and their categories do not pair up");
    this.resemblance = resemblance;
    this.takes = takes;
    this.categories = categories;
    this.categoryCount = Arrays.stream(categories).max().orElse(0) + 1;
    this.toAll = resemblance.to(takes);
  }

  @Override
  public Scores score(Sequence model, CategorySet among) {
    int[] asked =
        IntStream.range(0, takes.size()).filter(take -> among.contains(categories[take])).toArray();
    FeatureMap<Sequence> map =
        asked.length == takes.size()
            ? toAll
            : resemblance.to(Arrays.stream(asked).mapToObj(takes::get).toList());
    return scores(map.features(model), asked);
  }

  /** Returns the scores that a take gets from the others. */
  Scores heldOut(int take) {
    float[] resemblances = toAll.features(takes.get(take));
    resemblances[take] = 0;
    return scores(resemblances, IntStream.range(0, takes.size()).toArray());
  }

  private Scores scores(float[] resemblances, int[] asked) {
    double[] scores = new double[categoryCount];
    for (int i = 0; i < asked.length; i++) {
      scores[categories[asked[i]]] = Math.max(scores[categories[asked[i]]], resemblances[i]);
    }
    return Scores.of(scores);
  }

  @Override
  public String partName() {
    return "nearest-takes";
  }

  @Override
  public void save(PartWriter out) {
    out.write(resemblance).writeList(takes).write(categories);
  }

  static NearestTakes read(PartReader in) {
    return new NearestTakes(
        in.read(Resemblance.class), in.readList(Sequence.class), in.read(int[].class));
  }
}
