package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.Stage;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The demo's opening: it draws some digits, learns them, damages another and restores it. */
final class RestoringDemo {
  private static final int SIDE = 24;
  private static final int TAKES = 30;
  private static final int PANELS_ACROSS = 3;
  private static final String SHADES = " .:-=+*#%@";

  /**
   * Each digit as one stroke through points, whose two figures are a column and a row of 0 to 9.
   */
  private static final List<String> STROKES =
      List.of(
          "40 21 13 16 28 49 68 76 73 61 40",
          "32 50 59",
          "12 21 40 61 73 55 19 79",
          "11 40 61 63 44 75 77 68 49 18",
          "59 50 16 86",
          "70 20 14 44 75 77 68 49 18",
          "60 31 14 17 39 68 76 54 34 16",
          "10 70 55 39",
          "44 22 21 40 61 62 44 16 18 49 78 76 44",
          "73 55 25 13 21 40 61 73 76 59 29");

  private static final int SHOWN = 7;

  private record Panel(String title, @SuppressWarnings("ArrayRecordComponent") float[] values) {}

  private RestoringDemo() {}

  /** Prints the stages, and returns the fields for JSON. */
  static Map<String, Object> run(Request request) {
    Recognition<float[]> result = recall(request.job());
    Output out = request.out();
    out.line("A " + SHOWN + " that was not in the training data, partly covered by noise:");
    List<Panel> panels = panels(result.recall());
    for (int from = 0; from < panels.size(); from += PANELS_ACROSS) {
      print(panels.subList(from, Math.min(panels.size(), from + PANELS_ACROSS)), out);
    }
    out.line("");
    out.line("At the fixed point it is " + result + ".");
    out.line("");
    return Output.fields(
        "label", result.bestGuess(),
        "truth", String.valueOf(SHOWN),
        "stages", result.stages().size(),
        "replaced", result.replacedShare());
  }

  /** Learns the digits, and recognises a damaged one. */
  static Recognition<float[]> recall(Job job) {
    Random random = new Random(1);
    List<Example<Picture>> examples = new ArrayList<>();
    for (int i = 0; i < TAKES * STROKES.size(); i++) {
      int digit = i % STROKES.size();
      examples.add(
          Example.of(Picture.of(SIDE, SIDE, 1, draw(digit, random)), String.valueOf(digit)));
    }
    random.setSeed(2);
    float[] damaged = draw(SHOWN, random);
    for (int i = 0; i < damaged.length; i++) {
      boolean covered = i % SIDE >= 10 && i % SIDE < 20 && i / SIDE >= 11 && i / SIDE < 21;
      damaged[i] = covered ? random.nextFloat() : damaged[i];
    }
    return Recognizers.images().train(examples, job).recognize(Picture.of(SIDE, SIDE, 1, damaged));
  }

  /** Draws a digit in an unsteady hand. */
  private static float[] draw(int digit, Random random) {
    double slant = 0.12 * random.nextGaussian();
    float[] ink = new float[SIDE * SIDE];
    Point2D last = null;
    for (String point : STROKES.get(digit).split(" ", -1)) {
      double y = 1.8 * (point.charAt(1) - '0' - 4.5) + 0.7 * random.nextGaussian();
      double x = 1.8 * (point.charAt(0) - '0' - 4) + 0.7 * random.nextGaussian() - slant * y;
      Point2D next = new Point2D.Double(x + SIDE / 2.0, y + SIDE / 2.0);
      Line2D line = new Line2D.Double(last == null ? next : last, next);
      for (int y0 = 0, i = 0; y0 < SIDE; y0++) {
        for (int x0 = 0; x0 < SIDE; x0++, i++) {
          ink[i] = (float) Math.max(ink[i], Math.min(1, 1.8 - line.ptSegDist(x0, y0)));
        }
      }
      last = next;
    }
    return ink;
  }

  private static List<Panel> panels(Recall<float[]> recall) {
    List<Stage<float[]>> stages = recall.stages();
    float[] distrust = recall.trust();
    IntStream.range(0, distrust.length).forEach(i -> distrust[i] = 1 - distrust[i]);
    List<Panel> panels = new ArrayList<>();
    panels.add(new Panel("input: " + look(stages.get(0), recall), recall.model()));
    panels.add(new Panel("distrusted", distrust));
    for (int s = 1; s < stages.size(); s++) {
      panels.add(
          new Panel(
              "stage " + s + ": " + look(stages.get(s), recall), stages.get(s - 1).pattern()));
    }
    return panels;
  }

  private static String look(Stage<?> stage, Recall<?> recall) {
    int leader = stage.similarities().leader();
    return "like "
        + recall.categories().label(leader)
        + ", "
        + Math.round(100 * stage.similarities().get(leader))
        + "%";
  }

  /** A character is about twice as high as it is wide, so each stands for two pixels. */
  private static void print(List<Panel> panels, Output out) {
    out.line("");
    out.line(across(panels, Panel::title));
    for (int y = 0; y < SIDE; y += 2) {
      int start = y * SIDE;
      out.line(
          across(
              panels,
              panel ->
                  IntStream.range(start, start + SIDE)
                      .map(
                          i ->
                              Math.round(
                                  (panel.values()[i] + panel.values()[i + SIDE])
                                      / 2
                                      * (SHADES.length() - 1)))
                      .mapToObj(shade -> SHADES.substring(shade, shade + 1))
                      .collect(Collectors.joining())));
    }
  }

  private static String across(List<Panel> panels, Function<Panel, String> text) {
    return panels.stream()
        .map(text)
        .map(cell -> cell + " ".repeat(Math.max(0, SIDE - cell.length())))
        .collect(Collectors.joining(" | "))
        .stripTrailing();
  }
}
