/** Grammars and automata that recognise and repair noisy strings and trees. */
module io.github.recognitron.grammars {
  requires transitive io.github.recognitron.core;

  exports io.github.recognitron.grammars;
  exports io.github.recognitron.grammars.views;

  provides io.github.recognitron.core.codec.PartCatalog with
      io.github.recognitron.grammars.GrammarParts;
}
