package io.github.recognitron.io;

import io.github.recognitron.core.table.Role;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sound rows of a log, each with the time that its clock gives. */
final class LogRows {
  /** A live feed with so many bad rows in a row is not merely damaged. */
  private static final int MOST_SKIPPED = 100;

  /** A row that has been read. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Reading(double seconds, double[] values, String label) {}

  private final Table table;
  private final int[] channels;
  private final int label;
  private final @Nullable Clock clock;
  private final double rate;
  private final boolean live;
  private final Consumer<String> notes;
  private long count;

  /** With no clock, rows come at the given rate. A live feed skips the rows that it cannot read. */
  LogRows(
      Table table,
      LogPlan plan,
      @Nullable Clock clock,
      double rate,
      boolean live,
      Consumer<String> notes) {

    this.table = table;
    this.channels = plan.channels().stream().mapToInt(Integer::intValue).toArray();
    this.label = plan.position(Role.LABEL);
    this.clock = clock;
    this.rate = rate;
    this.live = live;
    this.notes = notes;
  }

  /** Returns the next row, or null at the end. */
  @Nullable Reading next() throws IOException {
    int skipped = 0;
    for (Row row; (row = table.next()) != null; ) {
      Inputs.checkCancelled();
      try {
        return read(row);
      } catch (IOException e) {
        if (Layout.isComment(row)
            || table.isHeaderAgain(row, Arrays.stream(channels).boxed().toList())) {
          continue;
        }
        if (live && ++skipped <= MOST_SKIPPED) {
          notes.accept(e.getMessage() + "; the row is left out");
        } else if (!live && count > 1 && isCutShort(row) && table.next() == null) {
          notes.accept(table.place(row) + ": the last row is cut short, and left out");
          return null;
        } else {
          throw e;
        }
      }
    }
    return null;
  }

  private Reading read(Row row) throws IOException {

    // Writers leave out the separator before an empty label at the end of a row.
    if (label != table.names().size() - 1 || row.cells().size() != label) {
      table.checkWidth(row);
    }
    double[] values = new double[channels.length];
    for (int c = 0; c < values.length; c++) {
      values[c] = table.number(row, channels[c]);
    }
    long restarts = clock == null ? 0 : clock.restarts();
    double seconds = clock == null ? (double) count / rate : clock.next(row);
    if (clock != null && restarts == 0 && clock.restarts() > 0) {
      notes.accept(
          table.place(row) + ": the clock goes back; time is taken to go on from the row before");
    }
    count++;
    return new Reading(seconds, values, Table.label(row, label));
  }

  private boolean isCutShort(Row row) {
    int width = table.names().size();
    return row.cells().size() < width
        || (row.extent() == width && row.cell(width - 1).matches("[-+]?(\\.|[\\d.]+[eE][-+]?)?"));
  }
}
