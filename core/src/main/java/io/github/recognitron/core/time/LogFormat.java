package io.github.recognitron.core.time;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.table.Column;
import io.github.recognitron.core.table.ColumnRoles;
import io.github.recognitron.core.table.Role;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the logs that taught a model were read. The model keeps it, so that later logs are read alike
 * and brought to the same rate.
 *
 * @param columns what each column was taken for
 * @param tick the seconds in one unit of the clock, or 0 if there was none or it only counted rows
 * @param rate the rows in a second, or 0 if that is not known
 */
public record LogFormat(ColumnRoles columns, double tick, double rate) implements Part {
  /** The format of data that came with neither names nor a clock. */
  public static final LogFormat NONE = new LogFormat(ColumnRoles.NONE, 0, 0);

  /** Checks the numbers. */
  public LogFormat {
    Require.that(tick >= 0 && Double.isFinite(tick), "a clock's unit cannot be %s s", tick);
    Require.that(rate >= 0 && Double.isFinite(rate), "a rate cannot be %s rows a second", rate);
  }

  /** Returns the format of logs with these channels and no clock. */
  public static LogFormat ofChannels(List<String> names) {
    return NONE.withColumns(
        new ColumnRoles(names.stream().map(name -> Column.of(name, Role.CHANNEL)).toList()));
  }

  /** Returns the format of the first log, at the median rate of them all: the faster of two. */
  public static LogFormat of(List<SensorLog> logs) {
    double[] rates =
        logs.stream().mapToDouble(SensorLog::rate).filter(rate -> rate > 0).sorted().toArray();
    return logs.get(0).format().withRate(rates.length == 0 ? 0 : rates[rates.length / 2]);
  }

  /** Returns this format with other columns. */
  public LogFormat withColumns(ColumnRoles columns) {
    return new LogFormat(columns, tick, rate);
  }

  /** Returns this format with another number of rows in a second. */
  public LogFormat withRate(double rate) {
    return new LogFormat(columns, tick, rate);
  }

  /** Returns the names of the channels, or none if they have none. */
  public List<String> channels() {
    return columns.names(Role.CHANNEL);
  }

  /** Returns the account in one line, which is empty if there is nothing to say. */
  public String describe() {
    String pace =
        new BigDecimal(rate).round(new MathContext(4)).stripTrailingZeros().toPlainString();
    return Stream.of(columns.describe(), rate > 0 ? pace + " rows a second" : "")
        .filter(clause -> !clause.isEmpty())
        .collect(Collectors.joining("; "));
  }

  @Override
  public String partName() {
    return "log-format";
  }

  @Override
  public void save(PartWriter out) {
    out.write(columns).writeDouble(tick).writeDouble(rate);
  }

  /** Reads what {@link #save} wrote. */
  public static LogFormat read(PartReader in) {
    return new LogFormat(in.read(ColumnRoles.class), in.readDouble(), in.readDouble());
  }
}
