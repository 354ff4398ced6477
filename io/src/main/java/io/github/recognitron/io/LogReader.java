package io.github.recognitron.io;

import io.github.recognitron.core.Segment;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.Readings;
import io.github.recognitron.core.time.Resampler;
import io.github.recognitron.core.time.SensorLog;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A log that is read a row at a time, in constant memory but for its labelled segments. {@link
 * LogFiles} opens one.
 */
public final class LogReader implements Closeable {
  /** No clock is so coarse that more rows than this share a time. */
  private static final int MOST_TIES = 100_000;

  private final Path file;
  private final Table table;
  private final LogRows rows;
  private final LogFormat format;
  private final int channels;
  private final double step;
  private final boolean timed;
  private final Deque<LogRows.Reading> tied = new ArrayDeque<>();
  private final List<Segment> segments = new ArrayList<>();
  private LogRows.@Nullable Reading ahead;
  private boolean started;
  private double shift;
  private double spacing;
  private double nextTime;
  private double seconds;
  private double labelStart;
  private String label = "";

  /**
   * Starts reading.
   *
   * @param step the usual seconds between rows
   * @param timed whether those are real seconds, and not a count of rows
   */
  LogReader(
      Path file,
      Table table,
      LogRows rows,
      LogFormat format,
      int channels,
      double step,
      boolean timed) {
    this.file = file;
    this.table = table;
    this.rows = rows;
    this.format = format;
    this.channels = channels;
    this.step = step;
    this.timed = timed;
  }

  /** Returns how the columns are taken, and the rate of the first rows. */
  public LogFormat format() {
    return format;
  }

  /**
   * Gives the next row, with its time in seconds from the first.
   *
   * @return false, having given nothing, at the end of the log
   */
  public boolean read(Readings readings) throws IOException {
    if (tied.isEmpty() && !gatherTies()) {
      relabel("", seconds + step);
      return false;
    }
    LogRows.Reading row = tied.remove();
    if (step > 0 && nextTime - seconds > Resampler.pause(1 / step)) {
      relabel("", seconds + step);
    }
    seconds = nextTime;
    nextTime += spacing;
    relabel(row.label(), seconds);
    readings.accept(seconds, row.values());
    return true;
  }

  /** Gives all the rows that are left. */
  public void readAll(Readings readings) throws IOException {
    boolean more = true;
    while (more) {
      more = read(readings);
    }
  }

  /** Rows that a coarse clock stamps alike are spread evenly up to the next stamp. */
  private boolean gatherTies() throws IOException {
    LogRows.Reading first = started ? ahead : rows.next();
    boolean opening = !started;
    started = true;
    if (first == null) {
      return false;
    }
    LogRows.Reading row = first;
    for (; row != null && row.seconds() == first.seconds(); row = rows.next()) {
      tied.add(row);
      if (tied.size() > MOST_TIES) {
        throw Faults.problem(file, "its clock stands still for more than " + MOST_TIES + " rows");
      }
    }
    ahead = row;
    double room = row == null ? Double.POSITIVE_INFINITY : row.seconds() - first.seconds();
    spacing = room / tied.size() > (opening ? 1 : 2) * step ? step : room / tied.size();
    nextTime = first.seconds() - shift;
    if (opening && row != null && tied.size() > 1) {
      shift = room - spacing * tied.size(); // The log began part of the way through a tick.
    }
    return true;
  }

  private void relabel(String next, double time) {
    if (!next.equals(label)) {
      if (!label.isEmpty()) {
        segments.add(new Segment(labelStart, time, label));
      }
      label = next;
      labelStart = time;
    }
  }

  /** Returns the labelled stretches that have ended so far. */
  public List<Segment> segments() {
    return List.copyOf(segments);
  }

  /** Reads the whole log. Rows at its end with no value at all are padding, and are dropped. */
  SensorLog whole() throws IOException {
    DoubleStream.Builder times = DoubleStream.builder();
    List<DoubleStream.Builder> columns =
        Stream.generate(DoubleStream::builder).limit(channels).toList();
    Readings store =
        (time, values) -> {
          times.add(time);
          for (int c = 0; c < values.length; c++) {
            columns.get(c).add(values[c]);
          }
        };
    Batch batch = new Batch(file);
    while (read(store)) {
      batch.reserve(channels);
    }
    double[][] values =
        Series.joined(
            file.toString(), columns.stream().map(c -> c.build().toArray()).toList(), batch);
    SensorLog log = SensorLog.of(times.build().limit(values[0].length).toArray(), values);
    return log.withSegments(segments)
        .withName(file.toString())
        .withFormat(format.withRate(timed ? log.rate() : 0));
  }

  @Override
  public void close() throws IOException {
    table.close();
  }
}
