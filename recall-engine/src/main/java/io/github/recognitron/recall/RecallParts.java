package io.github.recognitron.recall;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.recall.keywords.Keyword;
import io.github.recognitron.recall.memory.Memory;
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
      // Format 1 had a selection of its own for what guided selection now does.
      case "leaders-at-once" -> Selection.guided();
      case "memory" -> Memory.read(in);
      case "one-step-recall" -> OneStepRecall.read(in);
      case "subcategories" -> Subcategories.read(in);
      case "triples" -> Triples.read(in);
      case "keyword" -> new Keyword(in.read(Sequence.class), in.readDouble(), in.readDouble());
      default -> null;
    };
  }
}
