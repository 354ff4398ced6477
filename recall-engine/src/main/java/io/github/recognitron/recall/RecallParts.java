package io.github.recognitron.recall;

import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class RecallParts implements PartCatalog {
  /** For the service loader. */
  public RecallParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "context-stage" -> ContextStage.read(in);
      case "recall-engine" -> RecallEngine.read(in);
      case "selection" -> in.readEnum(StandardSelection.class);
      case "one-step-recall" -> OneStepRecall.read(in);
      case "subcategories" -> Subcategories.read(in);
      case "triples" -> Triples.read(in);
      default -> null;
    };
  }
}
