package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * The rough classifier of a large vocabulary. It warps a sketch of the word, with a quarter of the
 * frames, against the sketches of all takes, and admits the words of the nearest few.
 */
final class WordSketches implements RoughClassifier<Sequence>, Part {
  private static final int STRIDE = 4;
  private static final int FEWEST_ADMITTED = 5;

  /** The share of held-out takes whose best word must be admitted. */
  private static final double KEPT = 0.995;

  private final List<Sequence> takes;
  private final int[] categories;
  private final int admitted;
  private final FeatureMap<Sequence> distances;

  private WordSketches(List<Sequence> takes, int[] categories, int admitted) {
    Require.that(
        takes.size() == categories.length
            && admitted > 0
            && Arrays.stream(categories).allMatch(j -> j >= 0 && j < categories.length),
        "takes and their categories do not pair up");
    this.takes = takes;
    this.categories = categories;
    this.admitted = admitted;
    this.distances = WordEncoder.WARP.toEach(takes.stream().map(WordSketches::sketch).toList());
  }

  /** Admits twice as many words as it takes to let the held-out takes' best words through. */
  static WordSketches fit(TrainingSet<Sequence> models, Fit<Sequence> fit, Job job) {
    WordSketches all =
        new WordSketches(models.inputs(), models.categories(), models.labels().size());
    List<Integer> ranks =
        job.map(
            fit.judged().size(),
            i -> {
              int take = fit.judged().get(i);
              float[] apart = all.distances.features(sketch(models.input(take)));
              apart[take] = Float.POSITIVE_INFINITY;
              return all.nearestWords(apart).indexOf(fit.heldOut().get(i).leader()) + 1;
            });
    int needed = ranks.stream().sorted().toList().get((int) (KEPT * ranks.size()));
    return new WordSketches(
        models.inputs(), models.categories(), Math.max(FEWEST_ADMITTED, 2 * needed));
  }

  private static Sequence sketch(Sequence model) {
    int channels = model.channels();
    float[] values = model.toArray();
    float[] sums = new float[(model.length() + STRIDE - 1) / STRIDE * channels];
    for (int t = 0; t < model.length(); t++) {
      for (int c = 0; c < channels; c++) {
        sums[t / STRIDE * channels + c] += values[t * channels + c];
      }
    }
    return WordEncoder.OPERATOR.apply(Sequence.interleaved(sums, channels));
  }

  @Override
  public CategorySet admit(Sequence pattern) {
    float[] apart = distances.features(sketch(WordEncoder.OPERATOR.apply(pattern)));
    return CategorySet.of(nearestWords(apart).stream().mapToInt(Integer::intValue).toArray());
  }

  private List<Integer> nearestWords(float[] apart) {
    // A distance that is not negative orders like its bits, so the take's number can ride below
    // them.
    long[] order = new long[apart.length];
    Arrays.setAll(order, take -> (long) Float.floatToIntBits(apart[take]) << Integer.SIZE | take);
    Arrays.sort(order);
    return Arrays.stream(order)
        .mapToObj(entry -> categories[(int) entry])
        .distinct()
        .limit(admitted)
        .toList();
  }

  @Override
  public String partName() {
    return "word-sketches";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(takes).write(categories).writeInt(admitted);
  }

  static WordSketches read(PartReader in) {
    return new WordSketches(in.readList(Sequence.class), in.read(int[].class), in.readInt());
  }
}
