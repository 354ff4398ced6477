/** Model operators T, feature maps and the audio front end. */
@SuppressWarnings("requires-automatic")
module io.github.recognitron.operators {
  requires transitive io.github.recognitron.core;
  requires JTransforms;
  requires commons.math3;
  requires ejml.core;
  requires ejml.ddense;

  exports io.github.recognitron.operators;
  exports io.github.recognitron.operators.audio;
  exports io.github.recognitron.operators.convolution;
  exports io.github.recognitron.operators.logs;
  exports io.github.recognitron.operators.picture;
  exports io.github.recognitron.operators.pixels;
  exports io.github.recognitron.operators.series;
  exports io.github.recognitron.operators.speech;
  exports io.github.recognitron.operators.table;
  exports io.github.recognitron.operators.text;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.operators.OperatorParts;
}
