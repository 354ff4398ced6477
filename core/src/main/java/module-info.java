/** Patterns, categories, and the contracts of Suzuki's T, SM, BSC and CSF. */
@SuppressWarnings({"module", "requires-automatic"})
module io.github.recognitron.core {
  requires transitive org.jspecify;
  requires commons.math3;
  requires org.apache.commons.codec;

  exports io.github.recognitron.core;
  exports io.github.recognitron.core.codec;
  exports io.github.recognitron.core.internal to
      io.github.recognitron.classifiers,
      io.github.recognitron.grammars,
      io.github.recognitron.io,
      io.github.recognitron.operators,
      io.github.recognitron.recall,
      io.github.recognitron.sdk,
      io.github.recognitron.similarity,
      io.github.recognitron.testkit,
      io.github.recognitron.trees;
  exports io.github.recognitron.core.kernel;
  exports io.github.recognitron.core.table;
  exports io.github.recognitron.core.time;

  uses io.github.recognitron.core.codec.PartCatalog;
  uses io.github.recognitron.core.kernel.Kernels.Provider;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.core.CoreParts;
}
