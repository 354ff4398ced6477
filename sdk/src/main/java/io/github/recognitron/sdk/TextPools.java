package io.github.recognitron.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Document;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores a text for each category by how little of it is news after all of that category's
 * examples, joined into one pool.
 */
final class TextPools implements Discriminant<Document>, Part {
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
      examples.distinct().forEach(e -> text.append(new String(e.toArray(), UTF_8)).append('\n'));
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

  TextPools(List<Document> examples, List<String> names, int[] categories) {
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

  @Override
  public Scores score(Document text, CategorySet among) {
    return score(text, pools);
  }

  /** Scores an example as if neither it nor any copy of it were in its category. */
  Scores heldOut(int example) {
    Document text = examples.get(example);
    List<Pool> without = new ArrayList<>(pools);
    without.set(
        categories[example],
        Pool.of(
            IntStream.range(0, categories.length)
                .filter(i -> categories[i] == categories[example])
                .mapToObj(examples::get)
                .filter(other -> !other.equals(text))));
    return score(text, without);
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

  int categories() {
    return pools.size();
  }

  List<Match> nearest(Document text, int count, List<String> labels) {
    return IntStream.range(0, examples.size())
        .mapToObj(
            i ->
                new Match(
                    names.get(i),
                    labels.get(categories[i]),
                    DISTANCE.between(text, examples.get(i)),
                    List.of()))
        .sorted(Comparator.comparingDouble(Match::distance))
        .limit(count)
        .toList();
  }

  @Override
  public String partName() {
    return "text-pools";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(examples).writeList(names).write(categories);
  }

  static TextPools read(PartReader in) {
    return new TextPools(
        in.readList(Document.class), in.readList(String.class), in.read(int[].class));
  }
}
