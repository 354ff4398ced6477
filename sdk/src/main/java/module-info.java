/** Ready-made recognisers and their model files: the one dependency that most users take. */
@SuppressWarnings("requires-automatic")
module io.github.recognitron.sdk {
  requires transitive io.github.recognitron.classifiers;
  requires transitive io.github.recognitron.core;
  requires transitive io.github.recognitron.grammars;
  requires transitive io.github.recognitron.io;
  requires transitive io.github.recognitron.operators;
  requires transitive io.github.recognitron.recall;
  requires transitive io.github.recognitron.similarity;
  requires io.github.recognitron.speech;
  requires transitive io.github.recognitron.trees;
  requires commons.math3;

  exports io.github.recognitron.sdk;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.sdk.SdkParts;
}
