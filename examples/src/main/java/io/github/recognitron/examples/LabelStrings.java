package io.github.recognitron.examples;

import io.github.recognitron.core.Example;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SymbolRecognizer;
import java.util.List;

/** Learns to label logs of events from a few of each kind. */
public final class LabelStrings {
  private LabelStrings() {}

  /** Prints the labels of a familiar visit and of a strange one. */
  public static void main(String[] args) {
    List<Example<String>> examples =
        List.of(
            Example.of("login browse cart pay logout", "buyer"),
            Example.of("login browse browse browse cart pay", "buyer"),
            Example.of("login fail fail reset", "locked out"),
            Example.of("login fail login fail reset logout", "locked out"));

    SymbolRecognizer visits = Recognizers.symbols(SymbolRecognizer.Unit.WORD).train(examples);
    Recognition<Symbols> result = visits.recognize("login fail fail fail reset");

    System.out.println(result.label().orElse("unknown"));
    System.out.println(visits.recognize("admin export export").label().orElse("unknown"));
  }
}
