package io.github.recognitron.core.codec;

import java.io.IOException;

/** A model file cannot be opened. */
public final class ModelFileException extends IOException {
  /** Why not. */
  public enum Reason {
    /** It does not start as a model file does. */
    NOT_A_MODEL,
    /** It ends early. */
    CUT_SHORT,
    /** A checksum does not match. */
    DAMAGED,
    /** A later release wrote it. */
    TOO_NEW,
    /** It is whole, but does not hold a usable model of the type asked for. */
    INVALID
  }

  private final Reason reason;

  ModelFileException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /** Returns why the file cannot be opened. */
  public Reason reason() {
    return reason;
  }
}
