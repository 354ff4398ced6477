package io.github.recognitron.operators;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.operators.audio.MelBands;
import io.github.recognitron.operators.convolution.ConvolutionFeatures;
import io.github.recognitron.operators.picture.Canvas;
import io.github.recognitron.operators.picture.EdgeMaps;
import io.github.recognitron.operators.picture.PictureSpace;
import io.github.recognitron.operators.picture.Thumbnail;
import io.github.recognitron.operators.speech.SpeechNet;
import io.github.recognitron.operators.speech.WordEncoder;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class OperatorParts implements PartCatalog {
  /** For the service loader. */
  public OperatorParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "basis" -> Basis.read(in);
      case "basis-operator" -> BasisOperator.read(in);
      case "canvas" -> new Canvas(in.read(PictureSpace.class));
      case "constant-channel" -> ConstantChannel.OPERATOR;
      case "constant-coordinate" -> ConstantCoordinate.OPERATOR;
      case "context-operator" ->
          new ContextOperator(in.readList(ModelOperator.class), in.readInt());
      case "convolution-features" -> ConvolutionFeatures.read(in);
      case "edge-maps" -> EdgeMaps.read(in);
      case "mel-bands" ->
          new MelBands(in.readInt(), in.readDouble(), in.readDouble(), in.readDouble());
      case "neighbourhood" -> Neighbourhood.read(in);
      case "peak-operator" -> PeakOperator.OPERATOR;
      case "picture-space" -> PictureSpace.read(in);
      case "thumbnail" -> Thumbnail.read(in);
      case "amplitude-bands" -> FiniteAmplitude.Bands.read(in);
      case "finite-amplitude" -> FiniteAmplitude.read(in);
      case "framewise-operator" -> new FramewiseOperator(in.read(ModelOperator.class));
      case "unit-length" -> UnitLength.OPERATOR;
      case "triphone-coefficients" -> TriphoneCoefficients.FEATURES;
      case "speech-net" -> SpeechNet.read(in);
      case "word-encoder" -> WordEncoder.read(in);
      default -> null;
    };
  }
}
