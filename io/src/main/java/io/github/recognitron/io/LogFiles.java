package io.github.recognitron.io;

import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.Resampler;
import io.github.recognitron.core.time.SensorLog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Reads sensor logs: delimited text with a row for each time, and columns for a clock, the channels
 * and perhaps labels. It judges each column by its values and its name, unless it is told.
 * Immutable.
 */
public final class LogFiles {
  /** The extensions of logs in a folder. */
  public static final Set<String> EXTENSIONS = Set.of("csv", "tsv");

  /** So many files, spread over the training set, have a say in what its columns are. */
  private static final int MOST_JUDGED = 40;

  private final LogFormat taught;
  private final ColumnChoices choices;
  private final double unit;
  private final double rate;
  private final Consumer<String> notes;

  private LogFiles(
      LogFormat taught, ColumnChoices choices, double unit, double rate, Consumer<String> notes) {
    this.taught = taught;
    this.choices = choices;
    this.unit = unit;
    this.rate = rate;
    this.notes = notes;
  }

  /** Returns the reader that makes every choice itself. */
  public static LogFiles defaults() {
    return new LogFiles(LogFormat.NONE, ColumnChoices.NONE, 0, 0, note -> {});
  }

  /** Returns this reader taking logs as those that taught a model were taken. */
  public LogFiles following(LogFormat format) {
    return new LogFiles(format, choices, unit, rate, notes);
  }

  /** Returns this reader giving some columns the roles that the user chose. */
  public LogFiles withChoices(ColumnChoices choices) {
    return new LogFiles(taught, choices, unit, rate, notes);
  }

  /** Returns this reader taking clocks to count in ns, us, ms, s, min, h or d. */
  public LogFiles withClockUnit(String name) {
    double seconds = TimeNames.seconds(name);
    Require.that(seconds > 0, "a clock's unit is ns, us, ms, s, min, h or d, not '%s'", name);
    return new LogFiles(taught, choices, seconds, rate, notes);
  }

  /** Returns this reader taking a log that has no clock to have so many rows a second. */
  public LogFiles withRate(double rate) {
    Require.that(rate > 0 && Double.isFinite(rate), "a rate cannot be %s rows a second", rate);
    return new LogFiles(taught, choices, unit, rate, notes);
  }

  /** Returns this reader telling of what it mends or passes over, such as a row cut short. */
  public LogFiles withNotes(Consumer<String> notes) {
    return new LogFiles(taught, choices, unit, rate, notes);
  }

  LogFormat taught() {
    return taught;
  }

  ColumnChoices choices() {
    return choices;
  }

  /** Reads a whole log. */
  public SensorLog read(Path file) throws IOException {
    try (LogReader reader = open(file)) {
      return reader.whole();
    }
  }

  /** Opens a log, to read it a row at a time. */
  public LogReader open(Path file) throws IOException {
    return open(file, Table.open(file, taught.channels()), Use.FILE);
  }

  /**
   * Opens a live feed, which may be endless. It waits for 32 lines, to judge the layout. A row that
   * cannot be read is then left out with a note.
   */
  public LogReader open(InputStream in, String name) throws IOException {
    return open(Paths.get(name), Table.live(in, Paths.get(name), taught.channels()), Use.FEED);
  }

  /** Reads a log that has a column of labels, or every log in a folder, all in the same way. */
  public List<SensorLog> labelled(Path source) throws IOException {
    List<SensorLog> logs = readAlike(files(source), true);
    for (SensorLog log : logs) {
      if (log.format().columns().name(Role.LABEL).isEmpty()) {
        throw Faults.problem(log.name(), "it has no column called 'label'; name the one to use");
      }
      if (log.rate() == 0 && taught.rate() == 0) {
        throw Faults.problem(log.name(), "it has no clock; name the column, or give the rate");
      }
    }
    return logs;
  }

  /** Lists the logs in a folder, or the one log. */
  public static List<Path> files(Path source) throws IOException {
    List<Path> files =
        Files.isDirectory(source) ? Folders.files(source, EXTENSIONS) : List.of(source);
    if (files.isEmpty()) {
      throw Faults.problem(source, "it holds no .csv or .tsv file");
    }
    return files;
  }

  /** Reads logs by one account: the model's, or else the one that they agree on. */
  List<SensorLog> readAlike(List<Path> files, boolean needsTime) throws IOException {
    boolean training = taught.channels().isEmpty();
    LogFiles reader = training ? following(taught.withColumns(agreed(files, needsTime))) : this;
    Use use = !training ? Use.FILE : needsTime ? Use.TIMED_LESSON : Use.LESSON;
    List<SensorLog> logs = new ArrayList<>();
    for (Path file : files) {
      try (LogReader rows = reader.open(file, Table.open(file, reader.taught.channels()), use)) {
        logs.add(rows.whole());
      }
      if (training && logs.size() == 1) {
        // A unit that had to be guessed is guessed once.
        LogFormat first = logs.get(0).format();
        if (ColumnNames.position(first.channels().get(0)) < 0) {
          reader = reader.following(first);
        } else {
          reader = reader.following(first.withColumns(reader.taught.columns()));
        }
      }
    }
    return logs;
  }

  private ColumnRoles agreed(List<Path> files, boolean labelledWithin) throws IOException {
    List<List<Column>> named = new ArrayList<>();
    List<List<Column>> unnamed = new ArrayList<>();
    for (Path file : Lists.spread(files, MOST_JUDGED)) {
      try (Table table = Table.open(file, List.of())) {
        var chosen = choices.resolve(file, table.names());
        (table.hasHeader() ? named : unnamed)
            .add(
                labelledWithin
                    ? LogColumns.judge(file, table, chosen)
                    : LogColumns.judgeExample(file, table, chosen));
      }
    }
    return new ColumnRoles(LogColumns.agreed(named.isEmpty() ? unnamed : named));
  }

  private enum Use {
    FILE,
    FEED,
    LESSON,
    TIMED_LESSON
  }

  private LogReader open(Path file, Table table, Use use) throws IOException {
    try {
      return reader(file, table, use);
    } catch (IOException | RuntimeException e) {
      table.close();
      throw e;
    }
  }

  private LogReader reader(Path file, Table table, Use use) throws IOException {
    boolean teaches = use == Use.LESSON || use == Use.TIMED_LESSON;
    // An account without channels is of a table of series, and says nothing of a log.
    ColumnRoles known = taught.channels().isEmpty() ? ColumnRoles.NONE : taught.columns();
    LogPlan plan = LogPlan.of(file, table, known, choices.resolve(file, table.names()));
    if (teaches && plan.leavesChannels()) {
      throw Faults.problem(file, plan.remark() + ", which the first file lacks");
    }
    if (!plan.remark().isEmpty()) {
      notes.accept(file + ": " + plan.remark() + (plan.leavesChannels() ? ", not used" : ""));
    }
    List<Column> columns = new ArrayList<>(plan.columns());
    double rowRate = rate > 0 ? rate : taught.rate() > 0 ? taught.rate() : 1;
    int at = plan.position(Role.CLOCK);
    Clock clock = null;
    double tick = 0;
    if (at >= 0) {
      Clock.Unit counted =
          unit > 0 && !table.isText(at)
              ? Clock.Unit.given(unit)
              : Clock.Unit.of(table, at, taught, use == Use.TIMED_LESSON && rate == 0);
      columns.set(at, new Column(table.names().get(at), Role.CLOCK, counted.reason()));
      clock = new Clock(table, at, counted, rowRate);
      tick = counted.seconds();
    }
    double step = clock != null && clock.stepOfRows() > 0 ? clock.stepOfRows() : 1 / rowRate;
    if (taught.rate() > 0 && step > Resampler.pause(taught.rate()) / 2) {
      throw Faults.problem(
          file,
          String.format(
              Locale.ROOT,
              "its rows are %.3g s apart, too far from the %.3g s of training; is the clock's unit"
                  + " right?",
              step,
              1 / taught.rate()));
    }
    boolean timed = tick > 0 || rate > 0;
    return new LogReader(
        file,
        table,
        new LogRows(table, plan, clock, rowRate, use == Use.FEED, notes),
        new LogFormat(new ColumnRoles(columns), tick, timed ? 1 / step : 0),
        plan.channels().size(),
        step,
        timed);
  }
}
