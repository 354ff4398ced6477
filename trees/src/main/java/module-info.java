/** Compression distance, cluster trees, prosody trees and tree distance. */
module io.github.recognitron.trees {
  requires transitive io.github.recognitron.core;
  requires de.siegmar.fastcsv;
  requires org.apache.commons.compress;
  requires org.apache.commons.io;
  requires org.tukaani.xz;

  exports io.github.recognitron.trees;
  exports io.github.recognitron.trees.cluster;
  exports io.github.recognitron.trees.compression;
  exports io.github.recognitron.trees.drawing;
  exports io.github.recognitron.trees.prosody;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.trees.TreeParts;
}
