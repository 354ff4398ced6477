package io.github.recognitron.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A record of a FASTA file.
 *
 * @param id the first word of its header
 * @param sequence its lines joined, in capitals, since letter case only marks repeats
 */
public record Fasta(String id, String sequence) {
  private static final Pattern EXTENSION = Pattern.compile("fasta|fas?|f[an]a|ffn|frn|mfa");
  private static final Pattern RESIDUES = Pattern.compile("[A-Za-z*.\\-\\s]++");
  private static final Pattern SPACE = Pattern.compile("\\s+");

  /**
   * Returns the records of a file's text, or none if that is not FASTA.
   *
   * @throws IOException if the file's name says FASTA and its text does not
   */
  public static List<Fasta> parse(Path file, String text) throws IOException {
    List<Fasta> records = new ArrayList<>();
    StringBuilder sequence = new StringBuilder();
    String id = null;
    int number = 0;
    for (String raw : (Iterable<String>) TextFiles.lines(text)::iterator) {
      String line = Names.strip(raw);
      number++;
      if (line.startsWith(">")) {
        if (id != null) {
          records.add(new Fasta(id, sequence.toString()));
        }
        id = SPACE.split(line.substring(1).strip(), 2)[0];
        sequence.setLength(0);
      } else if (id != null && RESIDUES.matcher(line).matches()) {
        sequence.append(SPACE.matcher(line).replaceAll("").toUpperCase(Locale.ROOT));
      } else if (!line.isEmpty() && !line.startsWith(";")) {
        if (isNamed(file)) {
          throw Faults.problem(
              Faults.line(file, number),
              "expected FASTA's '>' and a name, or letters after one, not " + Faults.quote(line));
        }
        return List.of();
      }
    }
    if (id != null) {
      records.add(new Fasta(id, sequence.toString()));
    }
    boolean hasResidues = records.stream().anyMatch(record -> !record.sequence.isEmpty());
    return hasResidues || isNamed(file) ? records : List.of();
  }

  /** Returns whether a file's extension is one of FASTA's. */
  public static boolean isNamed(Path file) {
    return EXTENSION.matcher(Folders.extension(file)).matches();
  }
}
