package io.github.recognitron.trees.cluster;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Locale;

/** The file formats of a {@link DistanceMatrix}. Each may hold a square or a triangle. */
public enum MatrixFormat {
  /** Cells between tabs: a header of names, then a row for each item that starts with its name. */
  TSV,
  /** As {@link #TSV}, with commas. */
  CSV,
  /** The number of items, then for each its name and distances, between spaces. */
  PHYLIP;

  /** Returns the format that a file's name implies: TSV, unless it ends in another's extension. */
  public static MatrixFormat ofFile(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "csv" -> CSV;
      case "phy", "phylip", "dist" -> PHYLIP;
      default -> TSV;
    };
  }

  /**
   * Reads a matrix, and leaves the reader open. TSV and CSV both take tabs, commas or semicolons.
   *
   * @throws IOException naming the line and the cause, if the text is not a matrix of distances
   */
  public DistanceMatrix read(Reader in) throws IOException {
    try {
      BufferedReader text = new BufferedReader(in);
      return this == PHYLIP
          ? PhylipMatrix.read(text)
          : TableMatrix.readAny(text, table().delimiter());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (IllegalArgumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Writes a square matrix that reads back exactly, and leaves the writer open. */
  public void write(DistanceMatrix matrix, Writer out) throws IOException {
    try {
      if (this == PHYLIP) {
        PhylipMatrix.write(matrix, out);
      } else {
        table().write(matrix, out);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    out.flush();
  }

  private TableMatrix table() {
    return new TableMatrix(this == CSV ? ',' : '\t');
  }
}
