package io.github.recognitron.grammars.views;

import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.internal.Tally;
import io.github.recognitron.grammars.EditDistance;
import io.github.recognitron.grammars.Symbols;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What the views know of a training set: its alphabet, and which positions tell labels apart. */
public final class StringLens implements Part {
  /** The commonest first. */
  private final List<String> alphabet;

  private final Map<String, Integer> numbers = new HashMap<>();
  private final float[] fromStart;
  private final float[] fromEnd;

  private StringLens(List<String> alphabet, float[] fromStart, float[] fromEnd) {
    for (float[] weights : List.of(fromStart, fromEnd)) {
      for (float weight : weights) {
        Require.that(weight >= 1 && weight < 1e9, "a position cannot have the weight %s", weight);
      }
    }
    this.alphabet = alphabet;
    this.fromStart = fromStart;
    this.fromEnd = fromEnd;
    alphabet.forEach(symbol -> numbers.putIfAbsent(symbol, numbers.size()));
  }

  static StringLens fit(TrainingSet<Symbols> examples) {
    List<String> alphabet =
        examples.inputs().stream()
            .flatMap(string -> string.list().stream())
            .collect(Collectors.groupingBy(symbol -> symbol, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    List<int[]> strings =
        new StringLens(alphabet, new float[0], new float[0]).numberAll(examples.inputs());
    return new StringLens(
        alphabet,
        StringCounts.relevance(strings, examples.categories()),
        StringCounts.relevance(
            strings.stream().map(StringCounts::reversed).toList(), examples.categories()));
  }

  /**
   * Returns what gives the edits, or the squared distance between counts, to each of the others.
   */
  Function<Symbols, double[]> distances(StringView view, List<Symbols> others) {
    return switch (view) {
      case POSITIONS -> distances(s -> StringCounts.positions(s, fromStart, fromEnd), others);
      case SHORT_RUNS -> distances(StringCounts::shortRuns, others);
      case LONG_RUNS -> distances(StringCounts::longRuns, others);
      case REGIONS -> distances(StringCounts::regions, others);
      case ORDER -> distances(StringCounts::order, others);
      case EDITS -> {
        List<int[]> numbered = numberAll(others);
        yield s ->
            Arrays.stream(EditDistance.toEach(number(s), numbered)).asDoubleStream().toArray();
      }
    };
  }

  private Function<Symbols, double[]> distances(
      Function<int[], Tally> counts, List<Symbols> others) {
    TallyIndex index = index(counts, others);
    return string -> index.distances(counts.apply(number(string)));
  }

  /**
   * Returns what gives the cosine between a string's short runs and those of each of the others.
   */
  Function<Symbols, double[]> overlaps(List<Symbols> others) {
    TallyIndex index = index(StringCounts::shortRuns, others);
    return string -> index.cosines(StringCounts.shortRuns(number(string)));
  }

  private TallyIndex index(Function<int[], Tally> counts, List<Symbols> strings) {
    return new TallyIndex(strings.size(), i -> counts.apply(number(strings.get(i))));
  }

  private List<int[]> numberAll(List<Symbols> strings) {
    return strings.stream().map(this::number).toList();
  }

  /** Symbols that were never taught share one number, which no stored string has. */
  private int[] number(Symbols string) {
    return string.list().stream().mapToInt(s -> numbers.getOrDefault(s, numbers.size())).toArray();
  }

  @Override
  public String partName() {
    return "string-lens";
  }

  @Override
  public void save(PartWriter out) {
    out.writeList(alphabet).write(fromStart).write(fromEnd);
  }

  /** Reads what {@link #save} wrote. */
  public static StringLens read(PartReader in) {
    return new StringLens(
        in.readList(String.class), in.read(float[].class), in.read(float[].class));
  }
}
