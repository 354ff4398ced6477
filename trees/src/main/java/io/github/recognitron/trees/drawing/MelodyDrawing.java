package io.github.recognitron.trees.drawing;

import io.github.recognitron.core.Tree;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.trees.drawing.Svg.Words;
import io.github.recognitron.trees.prosody.Melody;
import io.github.recognitron.trees.prosody.SentenceTrees.Branch;
import io.github.recognitron.trees.prosody.Stroke;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws spoken sentences, one under another. Each has its phrase tree above its contour and
 * strokes, and its outline and length below them.
 */
public final class MelodyDrawing {
  private static final double LEFT = 72;
  private static final double PER_SECOND = 300;
  private static final double LEVEL = 16;
  private static final double PLOT = 130;
  private static final int SMALL = 10;

  private final Svg svg = new Svg();
  private final String unit;
  private double top = 10;
  private double width = LEFT;

  private MelodyDrawing(String unit) {
    this.unit = unit;
  }

  /**
   * Returns the drawing of these sentences.
   *
   * @param unit what to call the contour's values, such as "semitones"
   */
  public static MelodyDrawing of(List<String> names, List<Melody> melodies, String unit) {
    Require.that(
        names.size() == melodies.size(),
        "%d names do not pair up with %d sentences",
        names.size(),
        melodies.size());
    MelodyDrawing drawing = new MelodyDrawing(unit);
    for (int i = 0; i < names.size(); i++) {
      drawing.draw(names.get(i), melodies.get(i));
    }
    return drawing;
  }

  /** Returns the picture, to be saved as UTF-8. */
  public String toSvg() {
    return svg.finish(width + 30, top);
  }

  private void draw(String name, Melody melody) {
    String title = melody.strokes().isEmpty() ? name + " (nothing voiced)" : name;
    svg.text(8, top + 8, 13, "start", new Words(title, Svg.INK));
    width = Math.max(width, Svg.width(title, 13));
    top += 28;
    branch(melody, Branch.PHRASES).ifPresent(phrases -> drawPhrases(phrases, melody.strokes()));
    drawContour(melody);
    branch(melody, Branch.OUTLINE).ifPresent(outline -> drawRow(outline, melody.strokes()));
    branch(melody, Branch.LENGTH).ifPresent(length -> drawRow(length, melody.strokes()));
    drawTimes(melody.contour().length * melody.frameSeconds());
    top += 40;
  }

  private static Optional<Tree> branch(Melody melody, Branch branch) {
    return Stream.concat(Stream.of(melody.tree()), melody.tree().children().stream())
        .filter(node -> node.label().equals(branch.label()))
        .findFirst();
  }

  private void drawPhrases(Tree phrases, List<Stroke> strokes) {
    double base = top + phrases.height() * LEVEL;
    Iterator<Stroke> next = strokes.iterator();
    // Where the two rows of labels are free, so that those of short strokes do not collide.
    double[] free = {0, 0};
    svg.text(LEFT - 8, base, SMALL, "end", new Words(phrases.label(), Svg.GREY));
    phrases.<double[]>fold(
        (node, below) -> {
          double y = base - node.height() * LEVEL;
          if (node.isLeaf()) {
            Stroke stroke = next.next();
            double x = x((stroke.start() + stroke.end()) / 2);
            double half = Svg.width(node.label(), SMALL) / 2;
            int row = x - half >= free[0] || free[0] <= free[1] ? 0 : 1;
            free[row] = x + half;
            svg.text(x, y + 9 + 12 * row, SMALL, "middle", new Words(node.label(), Svg.INK));
            return new double[] {x, y};
          }
          double x = (below.get(0)[0] + below.get(below.size() - 1)[0]) / 2;
          svg.line(below.get(0)[0], y, below.get(below.size() - 1)[0], y, Svg.INK, 1);
          below.forEach(child -> svg.line(child[0], y, child[0], child[1], Svg.INK, 1));
          return new double[] {x, y};
        });
    top = base + 34;
  }

  private void drawContour(Melody melody) {
    double[] contour = melody.contour();
    DoubleSummaryStatistics range =
        DoubleStream.concat(
                Arrays.stream(contour).filter(Double::isFinite),
                melody.strokes().stream().flatMapToDouble(s -> DoubleStream.of(s.from(), s.to())))
            .summaryStatistics();
    if (range.getCount() == 0) {
      return;
    }
    long low = (long) Math.floor(range.getMin());
    long high = (long) Math.floor(range.getMax()) + 1;
    DoubleUnaryOperator y = value -> top + PLOT * (high - value) / (high - low);
    svg.line(LEFT, top, LEFT, top + PLOT, Svg.GREY, 0.6);
    svg.text(LEFT - 8, top, SMALL, "end", new Words(Long.toString(high), Svg.GREY));
    svg.text(LEFT - 8, top + PLOT / 2, SMALL, "end", new Words(unit, Svg.GREY));
    svg.text(LEFT - 8, top + PLOT, SMALL, "end", new Words(Long.toString(low), Svg.GREY));
    svg.dots(
        IntStream.range(0, contour.length)
            .filter(t -> Double.isFinite(contour[t]))
            .mapToObj(t -> new double[] {x(t * melody.frameSeconds()), y.applyAsDouble(contour[t])})
            .toList(),
        Svg.BLUE,
        3);
    for (Stroke s : melody.strokes()) {
      svg.line(
          x(s.start()),
          y.applyAsDouble(s.from()),
          x(s.end()),
          y.applyAsDouble(s.to()),
          Svg.ORANGE,
          2);
    }
    top += PLOT + 16;
  }

  /** Spreads a branch's leaves over the sentence, each shown by its label's last character. */
  private void drawRow(Tree row, List<Stroke> strokes) {
    double start = strokes.get(0).start();
    double slot = (strokes.get(strokes.size() - 1).end() - start) / row.children().size();
    svg.text(LEFT - 8, top, SMALL, "end", new Words(row.label(), Svg.GREY));
    for (int i = 0; i < row.children().size(); i++) {
      String label = row.children().get(i).label();
      svg.text(
          x(start + (i + 0.5) * slot),
          top,
          SMALL,
          "middle",
          new Words(label.substring(label.length() - 1), Svg.INK));
    }
    top += 14;
  }

  private void drawTimes(double seconds) {
    svg.line(LEFT, top, x(seconds), top, Svg.GREY, 0.6);
    for (int half = 0; half <= 2 * seconds; half++) {
      svg.line(x(half / 2.0), top, x(half / 2.0), top + 4, Svg.GREY, 0.6);
      svg.text(x(half / 2.0), top + 12, SMALL, "middle", new Words(half / 2.0 + " s", Svg.GREY));
    }
    width = Math.max(width, x(seconds));
  }

  private static double x(double seconds) {
    return LEFT + seconds * PER_SECOND;
  }
}
