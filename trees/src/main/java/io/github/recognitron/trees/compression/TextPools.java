package io.github.recognitron.trees.compression;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores a text for each category by how little of it is news after all of that category's
 * examples, joined into one pool.
 */
public final class TextPools implements Discriminant<Document>, Part {
  /** Makes a gap of 0.03 in distance worth odds of about 4 to 1 when nothing is calibrated. */
  private static final double SCALE = 10;

  private static final CompressionDistance DISTANCE = CompressionDistance.defaults();

  private final List<Document> examples;
  private final List<String> names;
  private final int[] categories;
  private final List<Pool> pools;

  /** Some examples joined, and the same characters backwards. */
  private record Pool(Document forwards, Document backwards) {
    static Pool of(Stream<Document> examples) {
      StringBuilder text = new StringBuilder();
      examples.distinct().forEach(e -> text.append(e.text()).append('\n'));
      return new Pool(
          Document.of(text.toString().getBytes(UTF_8)),
          Document.of(text.reverse().toString().getBytes(UTF_8)));
    }

    /**
     * Any pool saves something on any text: the compressor's start-up, and the frequencies of
     * letters. So does the pool backwards, and only what is saved beyond that counts as fit. It is
     * taken as a share of the text or of the pool, whichever holds less.
     */
    double misfit(Document text, double distance) {
      double unaided = DISTANCE.after(backwards, text);
      double room =
          (double) forwards.compressedSize(DISTANCE.compressor())
              / text.compressedSize(DISTANCE.compressor());
      return unaided == 0 ? 1 : Math.max(0, 1 - (unaided - distance) / Math.min(unaided, room));
    }
  }

  private TextPools(List<Document> examples, List<String> names, int[] categories) {
    Require.that(
        examples.size() == names.size() && examples.size() == categories.length,
        "texts, their names and their categories do not pair up");
    int count = (int) Arrays.stream(categories).distinct().count();
    Require.that(
        Arrays.stream(categories).allMatch(j -> j >= 0 && j < count), "a category has no text");
    this.examples = examples;
    this.names = names;
    this.categories = categories;
    Map<Integer, List<Document>> members = new TreeMap<>();
    for (int i = 0; i < categories.length; i++) {
      members.computeIfAbsent(categories[i], j -> new ArrayList<>()).add(examples.get(i));
    }
    this.pools = members.values().stream().map(texts -> Pool.of(texts.stream())).toList();
  }

  /** Keeps the examples: about so many at most, and one of every category. */
  public static TextPools of(TrainingSet<Document> models, int most) {
    List<Integer> kept =
        models.byCategory().stream()
            .flatMap(
                own ->
                    Lists.spread(
                        own,
                        (int)
                            Math.max(
                                1, Math.min(own.size(), (long) most * own.size() / models.size())))
                        .stream())
            .sorted()
            .toList();
    return new TextPools(
        kept.stream().map(models::input).toList(),
        kept.stream().map(models::name).toList(),
        kept.stream().mapToInt(models::category).toArray());
  }

  @Override
  public Scores score(Document text, CategorySet among) {
    return score(text, pools);
  }

  /** Scores one of the examples that were all kept, as if its group were not among them. */
  Scores heldOut(TrainingSet<Document> models, int example) {
    return score(
        models.input(example),
        IntStream.range(0, pools.size()).mapToObj(j -> without(models, example, j)).toList());
  }

  /** Returns such an example's distance from one category. */
  double heldOutDistance(TrainingSet<Document> models, int example, int category) {
    return DISTANCE.after(without(models, example, category).forwards(), models.input(example));
  }

  private Pool without(TrainingSet<Document> models, int example, int category) {
    Map<Boolean, List<Integer>> leaving =
        IntStream.range(0, models.size())
            .filter(i -> models.category(i) == category)
            .boxed()
            .collect(Collectors.partitioningBy(i -> models.group(i) == models.group(example)));
    return leaving.getOrDefault(true, List.of()).isEmpty()
        ? pools.get(category)
        : Pool.of(leaving.getOrDefault(false, List.of()).stream().map(models::input));
  }

  private static Scores score(Document text, List<Pool> pools) {
    Scores scores =
        Scores.of(
            pools.stream()
                .mapToDouble(pool -> -SCALE * DISTANCE.after(pool.forwards(), text))
                .toArray());
    int leader = scores.leader();
    return scores.withMisfit(pools.get(leader).misfit(text, -scores.get(leader) / SCALE));
  }

  /** Returns the number of categories. */
  public int categories() {
    return pools.size();
  }

  /** Returns the kept examples, given the label of each category. */
  public List<Example<Document>> examples(List<String> labels) {
    return Lists.computed(
        examples.size(),
        i -> new Example<>(examples.get(i), labels.get(categories[i]), names.get(i)));
  }

  /** Returns the symmetric compression distance from a text to each kept example. */
  public double[] distances(Document text) {
    return examples.stream().mapToDouble(example -> DISTANCE.between(text, example)).toArray();
  }

  @Override
  public String partName() {
    return "text-pools";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(examples).writeList(names).write(categories);
  }

  /** Reads what {@link #save} wrote. */
  public static TextPools read(PartReader in) {
    return new TextPools(
        in.readList(Document.class), in.readList(String.class), in.read(int[].class));
  }
}
