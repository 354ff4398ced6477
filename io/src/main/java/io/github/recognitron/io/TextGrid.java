package io.github.recognitron.io;

import io.github.recognitron.core.Segment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Praat's TextGrid. Only its free-standing numbers and quoted texts carry meaning, so the
 * long form and the short form read alike. The chronological form puts all tiers' intervals in one
 * list.
 */
final class TextGrid {
  private static final Pattern PHONE_TIER =
      Pattern.compile("(?i)(.* - )?(phon(e|eme)?s?|segments?|mau)");

  private static final String CHRONOLOGICAL = "Praat chronological TextGrid text file";

  private final Path file;
  private final String text;
  private int at;
  private int line = 1;

  private TextGrid(Path file, String text) {
    this.file = file;
    this.text = text.replace("\r\n", "\n").replace('\r', '\n');
  }

  static boolean matches(String text) {
    String first = TextFiles.lines(text.stripLeading()).findFirst().orElse("");
    return first.contains("\"ooTextFile") || first.contains(CHRONOLOGICAL);
  }

  static List<Segment> read(Path file, String text, @Nullable String wanted) throws IOException {
    List<Tier> tiers = new TextGrid(file, text).intervalTiers();
    List<Tier> chosen = new ArrayList<>(tiers);
    chosen.removeIf(tier -> wanted == null ? tier.segments.isEmpty() : !tier.name.equals(wanted));
    if (wanted != null && chosen.isEmpty()) {
      tiers.stream()
          .filter(tier -> wanted.equals(Integer.toString(tier.number)))
          .forEach(chosen::add);
    }
    if (wanted == null && chosen.isEmpty() && !tiers.isEmpty()) {
      return List.of();
    }
    if (wanted == null && chosen.size() > 1) {
      chosen.removeIf(tier -> !PHONE_TIER.matcher(tier.name).matches());
    }
    if (chosen.size() == 1) {
      return chosen.get(0).segments;
    }
    if (tiers.isEmpty()) {
      throw Faults.problem(file, "it has no interval tier");
    }
    String names = Faults.quote(tiers.stream().map(Tier::name).toList());
    throw Faults.problem(
        file,
        wanted == null
            ? "name the tier to read, as it has several: " + names
            : "expected one interval tier called "
                + Faults.quote(wanted)
                + ", but it has "
                + names);
  }

  private List<Tier> intervalTiers() throws IOException {
    List<Tier> tiers = string().equals(CHRONOLOGICAL) ? tiersByTime() : tiersInTurn();
    return tiers.stream().filter(Tier::hasIntervals).toList();
  }

  private List<Tier> tiersInTurn() throws IOException {
    String kind = string();
    if (!kind.equals("TextGrid")) {
      throw Faults.problem(file, "this is a Praat " + Faults.quote(kind) + ", not a TextGrid");
    }
    number();
    number();
    List<Tier> tiers = new ArrayList<>();
    double size = hasValue() ? number() : 0;
    for (int number = 1; number <= size; number++) {
      Tier tier = tier(number);
      for (double count = number(); count > 0; count--) {
        readEntry(tier);
      }
      tiers.add(tier);
    }
    if (hasValue()) {
      throw problem("there are more tiers or intervals than the file says it has");
    }
    return tiers;
  }

  private List<Tier> tiersByTime() throws IOException {
    number();
    number();
    List<Tier> tiers = new ArrayList<>();
    for (double size = number(); tiers.size() < size; ) {
      tiers.add(tier(tiers.size() + 1));
    }
    while (hasValue()) {
      double number = number();
      if (!(number >= 1 && number <= tiers.size() && number % 1 == 0)) {
        throw problem("expected the number of a tier, from 1 to " + tiers.size());
      }
      readEntry(tiers.get((int) number - 1));
    }
    return tiers;
  }

  private Tier tier(int number) throws IOException {
    Tier tier = new Tier(number, string().equals("IntervalTier"), string(), new ArrayList<>());
    number();
    number();
    return tier;
  }

  private void readEntry(Tier tier) throws IOException {
    double start = number();
    double end = tier.hasIntervals ? number() : start;
    String label = string();
    if (tier.hasIntervals && !label.isBlank()) {
      tier.segments.add(LabelFiles.segment(file, line, start, end, label));
    }
  }

  private double number() throws IOException {
    if (!hasValue() || text.charAt(at) == '"') {
      throw problem("expected a number");
    }
    String word = word();
    try {
      return Double.parseDouble(word.replace(',', '.'));
    } catch (NumberFormatException e) {
      throw problem(Faults.quote(word) + " is not a number");
    }
  }

  private String string() throws IOException {
    if (!hasValue() || text.charAt(at) != '"') {
      throw problem("expected a text in quotes");
    }
    int start = at + 1;
    do { // A doubled quote stands for one.
      at = text.indexOf('"', at + 1) + 1;
      if (at == 0) {
        throw problem("a quote is never closed");
      }
    } while (text.startsWith("\"", at));
    String value = text.substring(start, at - 1);
    line += (int) value.chars().filter(c -> c == '\n').count();
    return value.replace("\"\"", "\"");
  }

  /** Moves past names, indices and comments to the next number or text. */
  private boolean hasValue() {
    while (at < text.length()) {
      char c = text.charAt(at);
      if ("\"+-.0123456789".indexOf(c) >= 0) {
        return true;
      } else if (c == '!' || c == '[') {
        while (at < text.length()
            && text.charAt(at) != '\n'
            && (c == '!' || text.charAt(at) != ']')) {
          at++;
        }
      } else if (isSeparator(c)) {
        line += c == '\n' ? 1 : 0;
        at++;
      } else {
        word();
      }
    }
    return false;
  }

  private String word() {
    int start = at;
    while (at < text.length() && !isSeparator(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }

  private static boolean isSeparator(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '=';
  }

  private IOException problem(String cause) {
    return Faults.problem(
        Faults.line(file, line), at < text.length() ? cause : "the file ends early: " + cause);
  }

  private record Tier(int number, boolean hasIntervals, String name, List<Segment> segments) {}
}
