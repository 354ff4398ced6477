/** Fixed-point recall, context stages and parallel machines. */
@SuppressWarnings("requires-automatic")
module io.github.recognitron.recall {
  requires transitive io.github.recognitron.core;
  requires commons.math3;

  exports io.github.recognitron.recall;
  exports io.github.recognitron.recall.keywords;
  exports io.github.recognitron.recall.machine;
  exports io.github.recognitron.recall.memory;
  exports io.github.recognitron.recall.segments;
  exports io.github.recognitron.recall.windows;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.recall.RecallParts;
}
