/** Learned discriminants, the SM and BSC made from them, and calibration. */
@SuppressWarnings("requires-automatic")
module io.github.recognitron.classifiers {
  requires transitive io.github.recognitron.core;
  requires commons.math3;
  requires ejml.core;
  requires ejml.ddense;

  exports io.github.recognitron.classifiers;
  exports io.github.recognitron.classifiers.copies;
  exports io.github.recognitron.classifiers.ensemble;
  exports io.github.recognitron.classifiers.frames;
  exports io.github.recognitron.classifiers.nets;
  exports io.github.recognitron.classifiers.sparse;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.classifiers.ClassifierParts;
}
