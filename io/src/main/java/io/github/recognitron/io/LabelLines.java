package io.github.recognitron.io;

import io.github.recognitron.core.Segment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the label formats that have a line for each segment. */
final class LabelLines {
  private static final double HTK_UNITS = 1e7;
  private static final Pattern SPACE = Pattern.compile("\\h+");
  private static final Pattern WHOLE = Pattern.compile("\\d++");

  /** An HTS label: {@code before^previous-PHONE+next=after...}, perhaps with a state number. */
  private static final Pattern FULL_CONTEXT =
      Pattern.compile("[^^]++\\^[^-]++-([^+]++)\\+[^=]++=[^\\[]*+(\\[\\d++])?");

  private final Path file;
  private final List<String> lines;

  private LabelLines(Path file, String text) {
    this.file = file;
    this.lines = TextFiles.lines(text).map(Names::strip).map(LabelLines::unquoted).toList();
  }

  /** Undoes a spreadsheet's quoting of every cell. */
  private static String unquoted(String line) {
    return line.length() > 1 && line.startsWith("\"") && line.endsWith("\"")
        ? line.substring(1, line.length() - 1).replace("\"\t\"", "\t").replace("\"\"", "\"")
        : line;
  }

  static List<Segment> read(Path file, String text, int rate) throws IOException {
    if (text.startsWith("#!MLF!#")) {
      throw Faults.problem(
          file, "this is an HTK master label file; split it into a label file for each recording");
    }
    LabelLines labels = new LabelLines(file, text);
    int headerEnd = labels.lines.indexOf("#");
    return headerEnd >= 0 ? labels.festival(headerEnd + 1) : labels.spans(rate);
  }

  /** After the header, a line holds an end time, a colour and a label. */
  private List<Segment> festival(int first) throws IOException {
    List<Segment> segments = new ArrayList<>();
    double start = 0;
    for (int i = first; i < lines.size(); i++) {
      if (!lines.get(i).isEmpty()) {
        String[] fields = SPACE.split(lines.get(i), 3);
        if (fields.length < 2 || !WHOLE.matcher(fields[1]).matches()) {
          throw unexpected(i, "an end time, a colour number and a label");
        }
        double end = time(i, fields[0]);
        String label = fields.length < 3 ? "" : fields[2];
        int features = label.indexOf(" ;");
        label = features < 0 ? label : label.substring(0, features);
        segments.add(LabelFiles.segment(file, i + 1, start, end, label));
        start = end;
      }
    }
    return segments;
  }

  /** A line holds a start, an end and a label. The formats differ in their unit of time. */
  private List<Segment> spans(int rate) throws IOException {
    List<Span> spans = new ArrayList<>();
    boolean whole = true;
    boolean tabbed = true;
    // HTK puts its alternative transcriptions after "///".
    for (int i = 0; i < lines.size() && !lines.get(i).equals("///"); i++) {
      String line = lines.get(i);
      // Audacity puts a label's frequencies on a line of their own, after a backslash.
      if (line.isEmpty() || line.equals(".") || line.startsWith("\\") || line.startsWith("# ")) {
        continue;
      }
      String[] fields = SPACE.split(line, 3);
      if (fields.length < 2) {
        throw unexpected(i, "a start time, an end time and a label");
      }
      String label = fields.length < 3 ? "" : fields[2];
      spans.add(new Span(i + 1, time(i, fields[0]), time(i, fields[1]), label));
      whole &= WHOLE.matcher(fields[0]).matches() && WHOLE.matcher(fields[1]).matches();
      tabbed &= line.contains("\t");
    }
    String extension = Folders.extension(file);
    if (whole && (extension.equals("phn") || extension.equals("wrd"))) {
      return segments(spans, rate);
    }
    boolean audacity = tabbed && !extension.equals("lab") && !extension.equals("rec");
    return whole && !audacity ? htk(spans) : segments(spans, 1);
  }

  private List<Segment> htk(List<Span> spans) throws IOException {
    double units = spans.stream().mapToDouble(Span::end).max().orElse(0);
    if (units < spans.size() * HTK_UNITS / 1000) {
      throw Faults.problem(
          file,
          "its times are too small for HTK's units of 100 ns; if they count samples, name the file"
              + " .phn, and if they are seconds, write them with a decimal point");
    }
    List<Span> phones = new ArrayList<>();
    for (Span span : spans) {
      String label = SPACE.split(span.label, 2)[0]; // A score and other levels may follow.
      double start = span.start;
      Matcher context = FULL_CONTEXT.matcher(label);
      if (context.matches()) {
        label = context.group(1);
        boolean laterState = context.group(2) != null && !context.group(2).equals("[2]");
        if (laterState && !phones.isEmpty() && phones.get(phones.size() - 1).label.equals(label)) {
          start = phones.remove(phones.size() - 1).start;
        }
      }
      phones.add(new Span(span.line, start, span.end, label));
    }
    return segments(phones, HTK_UNITS);
  }

  private List<Segment> segments(List<Span> spans, double perSecond) throws IOException {
    List<Segment> segments = new ArrayList<>();
    for (Span span : spans) {
      segments.add(
          LabelFiles.segment(
              file, span.line, span.start / perSecond, span.end / perSecond, span.label));
    }
    return segments;
  }

  private double time(int index, String text) throws IOException {
    String number = text.replace(',', '.');
    if (!Numbers.isPlain(number)) {
      throw unexpected(index, "a time in place of " + Faults.quote(text));
    }
    return Double.parseDouble(number);
  }

  private IOException unexpected(int index, String expected) {
    return Faults.problem(
        Faults.line(file, index + 1),
        "expected " + expected + ", but the line is " + Faults.quote(lines.get(index)));
  }

  private record Span(int line, double start, double end, String label) {}
}
