package io.github.recognitron.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds a series from its channels, for every format. */
final class Series {
  private Series() {}

  /** Splits text at a separator, keeping empty parts and dropping the space around each. */
  static List<String> split(String place, String text, char separator) throws IOException {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
      parts.add(text.substring(start, end).strip());
      checkCount(place, parts.size() + 1);
    }
    parts.add(text.substring(start).strip());
    return parts;
  }

  /** Reads one channel, numbered from 0, whose values are parted by commas. */
  static double[] parse(String place, String text, int channel, Batch batch) throws IOException {
    char[] letters = text.toCharArray();
    int count = 1;
    for (char letter : letters) {
      count += letter == ',' ? 1 : 0;
    }
    checkCount(place, count);
    batch.reserve(count);
    double[] values = new double[count];
    for (int i = 0, start = 0; i < count; i++) {
      int end = i == count - 1 ? letters.length : text.indexOf(',', start);
      double plain = Numbers.plain(letters, start, end, '.');
      try {
        values[i] =
            Double.isFinite(plain)
                ? plain
                : Numbers.POINT.parse(text.substring(start, end).strip());
      } catch (NumberFormatException e) {
        throw new IOException(
            place + ": value " + (i + 1) + " of channel " + (channel + 1) + ": " + e.getMessage(),
            e);
      }
      start = end + 1;
    }
    return values;
  }

  private static void checkCount(String place, int count) throws IOException {
    if (count > TableFiles.MOST_COLUMNS) {
      throw Faults.problem(
          place, "it passes the limit of " + TableFiles.MOST_COLUMNS + " values in a row");
    }
  }

  /** Ends every channel at the last time that any of them has a value. */
  static double[][] joined(String place, List<double[]> channels, Batch batch) throws IOException {
    int length = 0;
    for (double[] channel : channels) {
      int end = channel.length;
      while (end > length && Double.isNaN(channel[end - 1])) {
        end--;
      }
      length = Math.max(length, end);
    }
    return joined(place, channels, length, batch);
  }

  /** Brings every channel to a length, with gaps at the end of those that are shorter. */
  static double[][] joined(String place, List<double[]> channels, int length, Batch batch)
      throws IOException {
    if (channels.stream().flatMapToDouble(Arrays::stream).allMatch(Double::isNaN)) {
      throw Faults.problem(place, "the series has no values");
    }
    batch.reserve(channels.stream().mapToLong(c -> Math.max(0, length - c.length)).sum());
    double[][] series = new double[channels.size()][];
    for (int c = 0; c < series.length; c++) {
      double[] channel = channels.get(c);
      series[c] = Arrays.copyOf(channel, length);
      Arrays.fill(series[c], Math.min(length, channel.length), length, Double.NaN);
    }
    return series;
  }
}
