package io.github.recognitron.trees.compression;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;

/**
 * The normalised compression distance, (C(xy) − min(C(x), C(y))) / max(C(x), C(y)), where C is a
 * compressed size.
 *
 * <p>It is symmetric, 0 just between equal documents, and near 1 between unrelated ones; it may
 * pass 1 a little. Below about 100 bytes, the compressor's own overhead hides most likeness.
 */
public record CompressionDistance(Compressor compressor) implements Distance<Document>, Part {
  /** Returns the distance by {@link Compressor#LZMA2}, which suits documents of any size. */
  public static CompressionDistance defaults() {
    return new CompressionDistance(Compressor.LZMA2);
  }

  @Override
  public double between(Document first, Document second) {
    compressor.checkFits((long) first.length() + second.length());
    if (first.equals(second)) {
      return 0;
    }
    int x = first.compressedSize(compressor);
    int y = second.compressedSize(compressor);
    // Whatever the compressor's rounding, different documents are at least one byte apart.
    return (double) Math.max(1, first.jointSize(second, compressor) - Math.min(x, y))
        / Math.max(x, y);
  }

  /**
   * Returns (C(xy) − C(x)) / C(y): the share of y that is still news after x. Between documents of
   * one length it is the distance; unlike that, it stays telling when x is much the longer.
   */
  public double after(Document x, Document y) {
    return (double) Math.max(0, x.sizeWith(y, compressor) - x.compressedSize(compressor))
        / y.compressedSize(compressor);
  }

  @Override
  public String partName() {
    return "compression-distance";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(compressor);
  }
}
