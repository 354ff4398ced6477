package io.github.recognitron.core.codec;

/** A piece of a recogniser that can be saved. A {@link PartCatalog} reads it back. */
public interface Part {
  /**
   * Returns the name under which this kind of part is saved. Names without a dot are the library's;
   * give yours a prefix, as in {@code acme.my-operator}.
   */
  String partName();

  /** Writes the part's fields, in the order in which its catalog reads them. */
  void save(PartWriter out);
}
