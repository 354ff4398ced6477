package io.github.recognitron.io;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;

/** Opens text that is too large to hold whole, such as a matrix, for another module to parse. */
public final class LargeText {
  private LargeText() {}

  /** Decodes as {@link TextFiles} does, within the limits of {@link TableFiles}. */
  public static Reader open(Path file) throws IOException {
    return TextFiles.openTable(file);
  }
}
