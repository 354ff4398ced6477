package io.github.recognitron.grammars;

import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a grammar from NLTK's notation. */
final class Notation {
  private static final String LETTER = "\\p{L}\\p{M}\\p{Nd}\\p{Nl}\\p{Pc}\\x{200c}\\x{200d}/";
  private static final Pattern NAME = Pattern.compile("[" + LETTER + "][" + LETTER + "^<>-]*+");
  private static final Pattern NUMBER =
      Pattern.compile("\\[\\h*+((?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?\\d++)?+)\\h*+]");

  /** One alternative as written: its probability may be missing. */
  private record Written(Rule rule, boolean hasProbability, int at) {}

  private final String text;
  private final List<Written> written = new ArrayList<>();
  private @Nullable String start;
  private int startAt;
  private int at;

  Notation(String text) {
    this.text = text.replace("\r\n", "\n").replace('\r', '\n') + "\n";
  }

  Grammar read() {
    while (at < text.length()) {
      if (peek() == '%') {
        readDirective();
      } else if (peek() != '\n') {
        readRules();
      }
      at++;
    }
    Require.that(
        !written.isEmpty(), "there are no rules; write one a line, as in S -> 'a' S | 'b'");
    String root = start != null ? start : written.get(0).rule().left();
    if (written.stream().noneMatch(each -> each.rule().left().equals(root))) {
      throw fault(startAt, "the start symbol " + root + " has no rule");
    }
    if (written.stream().anyMatch(Written::hasProbability)) {
      checkProbabilities();
      return Grammar.of(root, written.stream().map(Written::rule).toList());
    }
    Grammar.Builder even = Grammar.builder(root);
    written.forEach(each -> even.rule(each.rule().left(), 1, each.rule().right()));
    return even.build();
  }

  private void checkProbabilities() {
    Map<String, Double> totals = new HashMap<>();
    for (Written each : written) {
      if (!each.hasProbability()) {
        throw fault(each.at(), "this rule needs a probability, as others have one");
      }
      totals.merge(each.rule().left(), each.rule().probability(), Double::sum);
    }
    for (Written each : written) {
      try {
        Grammar.checkTotal(each.rule().left(), totals.getOrDefault(each.rule().left(), 0.0));
      } catch (IllegalArgumentException e) {
        throw fault(each.at(), String.valueOf(e.getMessage()));
      }
    }
  }

  private void readDirective() {
    int directiveAt = at++;
    if (!readName("a directive").equals("start")) {
      throw fault(directiveAt, "the only directive is %start");
    }
    peek();
    startAt = at;
    start = readName("the start symbol");
    if (peek() != '\n') {
      throw expected("the end of the line");
    }
  }

  private void readRules() {
    String left = readName("a nonterminal to begin the rule");
    if (peek() != '-' || !text.startsWith("->", at)) {
      throw expected("->");
    }
    at += 2;
    readAlternative(left);
    while (peek() == '|') {
      at++;
      readAlternative(left);
    }
  }

  private void readAlternative(String left) {
    peek();
    int from = at;
    List<Symbol> right = new ArrayList<>();
    for (char c = peek(); c != '|' && c != '\n' && c != '['; c = peek()) {
      if (c == '\'' || c == '"') {
        String name = readQuoted(c);
        if (!name.isEmpty()) {
          right.add(Symbol.terminal(name));
        }
      } else {
        right.add(Symbol.nonterminal(readName("a nonterminal, or a terminal in ' or \" quotes")));
      }
    }
    boolean hasProbability = peek() == '[';
    double probability = hasProbability ? readProbability() : 1;
    written.add(new Written(new Rule(left, right, probability), hasProbability, from));
  }

  private String readQuoted(char quote) {
    int opening = at++;
    while (text.charAt(at) != quote) {
      if (text.charAt(at++) == '\n') {
        throw fault(opening, "this quote is not closed");
      }
    }
    return text.substring(opening + 1, at++);
  }

  private double readProbability() {
    Matcher number = NUMBER.matcher(text).region(at, text.length());
    double probability = number.lookingAt() ? Double.parseDouble(number.group(1)) : Double.NaN;
    if (!(probability <= 1)) {
      throw fault(at, "expected a probability from 0 to 1, written as in [0.25]");
    }
    at = number.end();
    if (peek() != '|' && peek() != '\n') {
      throw expected("| or the end of the line after the probability");
    }
    return probability;
  }

  private String readName(String what) {
    peek();
    Matcher name = NAME.matcher(text).region(at, text.length());
    if (!name.lookingAt()) {
      throw expected(what);
    }
    // A name may hold - and >, but an arrow ends it, so that S->A reads as it looks.
    int arrow = name.group().indexOf("->");
    int from = at;
    at = arrow < 0 ? name.end() : from + arrow;
    return text.substring(from, at);
  }

  /** Skips blanks, comments and continued line ends, and returns the character after them. */
  private char peek() {
    while (true) {
      char c = text.charAt(at);
      if (c == '#') {
        at = text.indexOf('\n', at);
      } else if (isBlank(c)) {
        at++;
      } else if (c != '\\' || !skipLineEnd()) {
        return c;
      }
    }
  }

  private boolean skipLineEnd() {
    int end = at + 1;
    while (isBlank(text.charAt(end))) {
      end++;
    }
    if (text.charAt(end) != '\n') {
      return false;
    }
    at = Math.min(end + 1, text.length() - 1);
    return true;
  }

  private static boolean isBlank(char c) {
    return c != '\n' && (Character.isWhitespace(c) || Character.isSpaceChar(c));
  }

  private IllegalArgumentException expected(String what) {
    int c = text.codePointAt(at);
    String code = String.format(Locale.ROOT, "U+%04X", c);
    boolean unseen = Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
    String found =
        c == '\n'
            ? "the end of the line"
            : unseen ? code : Character.toString(c) + (c < 128 ? "" : " (" + code + ")");
    return fault(at, "expected " + what + ", but found " + found);
  }

  private IllegalArgumentException fault(int place, String cause) {
    long line = text.chars().limit(place).filter(c -> c == '\n').count() + 1;
    int column = text.codePointCount(text.lastIndexOf('\n', place - 1) + 1, place) + 1;
    return Require.failure("line %d, column %d: %s", line, column, cause);
  }
}
