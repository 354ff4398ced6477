package io.github.recognitron.grammars;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * What each correction of a string costs. A cost is never negative, and +∞ forbids the edit.
 * Immutable.
 */
public final class EditCosts implements Part {
  private final double keeping;
  private final double substitution;
  private final double deletion;
  private final double insertion;

  /** By the pair of the symbol found and the symbol wanted, where no symbol is written as empty. */
  private final Map<List<String>, Double> particular;

  EditCosts(
      double keeping,
      double substitution,
      double deletion,
      double insertion,
      Map<List<String>, Double> particular) {
    DoubleStream.of(keeping, substitution, deletion, insertion).forEach(EditCosts::check);
    particular.values().forEach(EditCosts::check);
    this.keeping = keeping;
    this.substitution = substitution;
    this.deletion = deletion;
    this.insertion = insertion;
    this.particular = particular;
  }

  private static void check(double cost) {
    Require.that(cost >= 0, "the cost of an edit must be 0 or more, not %s", cost);
  }

  /** Returns a cost of 1 for every edit, which counts them. */
  public static EditCosts unit() {
    return of(1, 1, 1);
  }

  /** Returns costs that are the same for every symbol. Keeping a symbol is free. */
  public static EditCosts of(double substitution, double deletion, double insertion) {
    return new EditCosts(0, substitution, deletion, insertion, Map.of());
  }

  /** Sets the cost of replacing one symbol by another or, if they are equal, of keeping it. */
  public EditCosts withSubstitution(String from, String to, double cost) {
    Map<List<String>, Double> more = new LinkedHashMap<>(particular);
    more.put(List.of(from, to), cost);
    return new EditCosts(keeping, substitution, deletion, insertion, more);
  }

  /** Sets the cost of deleting one symbol from the string. */
  public EditCosts withDeletion(String symbol, double cost) {
    return withSubstitution(symbol, "", cost);
  }

  /** Sets the cost of inserting one symbol into the string. */
  public EditCosts withInsertion(String symbol, double cost) {
    return withSubstitution("", symbol, cost);
  }

  /** Returns the cost of turning one symbol into another; an empty one stands for none. */
  public double cost(String from, String to) {
    double usual =
        from.isEmpty()
            ? insertion
            : to.isEmpty() ? deletion : from.equals(to) ? keeping : substitution;
    return particular.getOrDefault(List.of(from, to), usual);
  }

  @Override
  public String partName() {
    return "edit-costs";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(particular.size());
    particular.forEach((pair, cost) -> out.write(pair.get(0)).write(pair.get(1)).writeDouble(cost));
    out.writeDouble(keeping).writeDouble(substitution).writeDouble(deletion).writeDouble(insertion);
  }

  static EditCosts read(PartReader in) {
    Map<List<String>, Double> particular = new LinkedHashMap<>();
    for (int i = in.readInt(); i > 0; i--) {
      particular.put(List.of(in.read(String.class), in.read(String.class)), in.readDouble());
    }
    return new EditCosts(
        in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble(), particular);
  }
}
