package io.github.recognitron.io;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;

/** The cells of a delimited row, end to end, so that reading a number makes no string. */
final class Cells extends AbstractList<String> implements RandomAccess {
  private final char[] text;
  private final int[] ends;

  private Cells(char[] text, int[] ends) {
    this.text = text;
    this.ends = ends;
  }

  @Override
  public int size() {
    return ends.length;
  }

  @Override
  public String get(int index) {
    return Names.strip(new String(text, start(index), ends[index] - start(index)));
  }

  /** Returns a cell as {@link Numbers#plain} reads it. */
  double plain(int index, char mark) {
    return Numbers.plain(text, start(index), ends[index], mark);
  }

  /** Tells whether a cell has nothing but space. */
  boolean isBlank(int index) {
    for (int i = start(index); i < ends[index]; i++) {
      if (!Names.isSpace(text[i])) {
        return false;
      }
    }
    return true;
  }

  private int start(int index) {
    return index == 0 ? 0 : ends[index - 1];
  }

  /** Tells whether any cell has a character. */
  boolean has(char wanted) {
    for (char c : text) {
      if (c == wanted) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether the row is a lone {@code ""}, as a table of one column writes an empty cell. */
  boolean isLoneEmptyCell() {
    return ends.length == 1 && text.length == 0;
  }

  /** Collects the parser's fields into rows. */
  static final class Collector extends CsvCallbackHandler<Row> {
    private char[] text = new char[256];
    private int[] ends = new int[32];

    private int count;
    private long line;
    private RecordType type = RecordType.DATA;

    @Override
    protected void beginRecord(long startingLine) {
      line = startingLine;
      count = 0;
      type = RecordType.DATA;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
      if (count == TableFiles.MOST_COLUMNS) {
        throw new IllegalArgumentException("it passes the limit of " + count + " cells");
      }
      int start = length();
      if (start + length > text.length) {
        text = Arrays.copyOf(text, 2 * (start + length));
      }
      if (count == ends.length) {
        ends = Arrays.copyOf(ends, 2 * count);
      }
      System.arraycopy(buffer, offset, text, start, length);
      ends[count++] = start + length;
    }

    private int length() {
      return count == 0 ? 0 : ends[count - 1];
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
      type = RecordType.COMMENT;
    }

    @Override
    protected void setEmpty() {
      type = RecordType.EMPTY;
    }

    @Override
    protected RecordType getRecordType() {
      return type;
    }

    @Override
    protected int getFieldCount() {
      return count;
    }

    @Override
    protected Row buildRecord() {
      return new Row(line, new Cells(Arrays.copyOf(text, length()), Arrays.copyOf(ends, count)));
    }
  }
}
