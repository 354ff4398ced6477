package io.github.recognitron.grammars;

import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.grammars.views.StringLens;
import io.github.recognitron.grammars.views.StringResemblance;
import io.github.recognitron.grammars.views.StringScorer;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class GrammarParts implements PartCatalog {
  /** For the service loader. */
  public GrammarParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "edit-costs" -> EditCosts.read(in);
      case "edit-distance" -> new EditDistance();
      case "grammar" -> Grammar.read(in);
      case "grammar-similarity" -> GrammarSimilarity.read(in);
      case "string-lens" -> StringLens.read(in);
      case "string-resemblance" -> StringResemblance.read(in);
      case "string-scorer" -> StringScorer.read(in);
      case "symbol-string" -> Symbols.read(in);
      default -> null;
    };
  }
}
