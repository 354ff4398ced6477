package io.github.recognitron.core.table;

/** What a column of a table or a log is taken for. */
public enum Role {
  /** The true labels. */
  LABEL,

  /** The source of each example. Examples of one source are held out together. */
  GROUP,

  /** The time of each row of a log. */
  CLOCK,

  /** A channel of a log, or a value of a series. */
  CHANNEL,

  /** A feature whose values are numbers. */
  NUMBER,

  /** A feature whose values are words or booleans, which are only equal or unequal. */
  WORD,

  /** A feature whose values are dates, with or without a time of day. */
  DATE,

  /** Not used. */
  LEFT_OUT;

  /** Tells whether a model learns from such a column, and so needs it in recognition. */
  public boolean isInput() {
    return this == CHANNEL || this == NUMBER || this == WORD || this == DATE;
  }
}
