package io.github.recognitron.sdk;

import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class SdkParts implements PartCatalog {
  /** For the service loader. */
  public SdkParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "activities" -> ActivityRecognizer.read(in);
      case "classifier" -> EncodingClassifier.read(in);
      case "images" -> ImageRecognizer.read(in);
      case "series" -> SeriesRecognizer.read(in);
      case "series-discriminant" -> SeriesDiscriminant.read(in);
      case "phonemes" -> PhonemeRecognizer.read(in);
      case "pixels" -> PixelRecognizer.read(in);
      case "symbols" -> SymbolRecognizer.read(in);
      case "texts" -> TextRecognizer.read(in);
      case "text-ngrams" -> new TextScorers.Counter();
      case "vectors" -> VectorRecognizer.read(in);
      case "words" -> WordRecognizer.read(in);
      case "word-scores", "nearest-takes", "word-shortcut", "word-sketches" ->
          FormatOneWords.skip(name, in);
      default -> null;
    };
  }
}
