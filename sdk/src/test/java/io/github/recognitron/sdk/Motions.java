package io.github.recognitron.sdk;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.time.SensorLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes up sensor logs, in which a letter stands for something that the wearer does. */
final class Motions {
  private Motions() {}

  /** Rest, walking, a quicker jog and a buzz last 8 s. A hop and a dip last 1.5 s. */
  static double seconds(char letter) {
    return letter == 'h' || letter == 'd' ? 1.5 : 8;
  }

  private static double shape(char letter, double time) {
    return switch (letter) {
      case 'w' -> Math.sin(2 * Math.PI * 1.5 * time);
      case 'j' -> 1.6 * Math.sin(2 * Math.PI * 2.6 * time);
      case 'b' -> 40 * Math.sin(2 * Math.PI * 9 * time);
      case 'h' -> 2 * Math.sin(Math.PI * time / 1.5);
      case 'd' -> -2 * Math.sin(Math.PI * time / 1.5);
      default -> 0;
    };
  }

  /** Returns a labelled log of two channels, with a share of its rows lost. */
  static SensorLog log(String letters, double rate, double lost, long seed) {
    Random random = new Random(seed);
    List<Segment> segments = new ArrayList<>();
    List<double[]> rows = new ArrayList<>();
    double start = 0;
    int row = 0;
    for (int i = 0; i < letters.length(); i++) {
      char letter = letters.charAt(i);
      double size = 1 + 0.08 * random.nextGaussian();
      double phase = seconds(letter) > 2 ? random.nextDouble() : 0;
      for (; row / rate < start + seconds(letter); row++) {
        double value = size * shape(letter, row / rate - start + phase);
        if (row == 0 || random.nextDouble() >= lost) {
          rows.add(
              new double[] {
                row / rate,
                value + 0.05 * random.nextGaussian(),
                10 - 0.5 * value + 0.05 * random.nextGaussian()
              });
        }
      }
      segments.add(new Segment(start, start + seconds(letter), String.valueOf(letter)));
      start += seconds(letter);
    }
    return SensorLog.of(column(rows, 0), new double[][] {column(rows, 1), column(rows, 2)})
        .withSegments(segments);
  }

  private static double[] column(List<double[]> rows, int column) {
    return rows.stream().mapToDouble(row -> row[column]).toArray();
  }
}
