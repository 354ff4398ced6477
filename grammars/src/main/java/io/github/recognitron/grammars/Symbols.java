package io.github.recognitron.grammars;

import io.github.recognitron.core.DiscreteSpace;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A string of symbols, each a character or a word. Immutable. */
public record Symbols(List<String> list) implements Part {
  private static final Pattern SPACE = Pattern.compile("[\\s\\x85\\p{Z}]+");

  /** Most long strings are ASCII, and would otherwise hold an object for each character. */
  private static final List<String> ASCII =
      IntStream.range(0, 128).mapToObj(Character::toString).toList();

  public Symbols {
    list = List.copyOf(list);
    Require.that(!list.contains(""), "a symbol cannot be empty");
  }

  /** Returns strings as patterns: zero is the empty string, and T may be the identity. */
  public static PatternSpace<Symbols> space() {
    return new DiscreteSpace<>(of());
  }

  /** Returns the given symbols. */
  public static Symbols of(String... symbols) {
    return new Symbols(Arrays.asList(symbols));
  }

  /** Returns a symbol for each code point of the text, white space included. */
  public static Symbols characters(String text) {
    return new Symbols(
        text.codePoints()
            .mapToObj(c -> c < ASCII.size() ? ASCII.get(c) : Character.toString(c))
            .toList());
  }

  /** Returns a symbol for each run of characters between white space. */
  public static Symbols words(String text) {
    return new Symbols(SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList());
  }

  /** Returns the number of symbols. */
  public int size() {
    return list.size();
  }

  /** Returns the symbol at a position, counted from 0. */
  public String get(int position) {
    return list.get(position);
  }

  static boolean areCharacters(List<String> symbols) {
    return symbols.stream().allMatch(symbol -> symbol.codePointCount(0, symbol.length()) == 1);
  }

  /** Joins the symbols, with spaces unless each is one character. */
  @Override
  public String toString() {
    return String.join(areCharacters(list) ? "" : " ", list);
  }

  @Override
  public String partName() {
    return "symbol-string";
  }

  @Override
  public void save(PartWriter out) {
    boolean compact = areCharacters(list);
    out.writeBoolean(compact).writeList(compact ? List.of(toString()) : list);
  }

  static Symbols read(PartReader in) {
    boolean compact = in.readBoolean();
    List<String> list = in.readList(String.class);
    return compact ? characters(list.get(0)) : new Symbols(list);
  }
}
