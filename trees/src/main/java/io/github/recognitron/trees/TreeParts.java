package io.github.recognitron.trees;

import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Compressor;
import io.github.recognitron.trees.compression.Document;
import io.github.recognitron.trees.compression.TextPools;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class TreeParts implements PartCatalog {
  /** For the service loader. */
  public TreeParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "compression-distance" -> new CompressionDistance(in.readEnum(Compressor.class));
      case "document" -> Document.of(in.<byte[]>read(byte[].class));
      case "text-pools" -> TextPools.read(in);
      case "tree-distance" -> new TreeDistance();
      default -> null;
    };
  }
}
