package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.StringFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SymbolRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@code symbols}: a table with the columns {@code label} and {@code string}. */
final class SymbolKind extends ClassifierKind<String, SymbolRecognizer> {
  static final Option<String> WORDS =
      Option.flag("words", "symbols: a symbol is a word, not a character.");

  @Override
  public String name() {
    return "symbols";
  }

  @Override
  public Class<SymbolRecognizer> type() {
    return SymbolRecognizer.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(WORDS, COVERAGE, EXPLAIN, NO_LABELS);
  }

  @Override
  public SymbolRecognizer train(Path data, Request request) throws IOException {
    var unit = request.has(WORDS) ? SymbolRecognizer.Unit.WORD : SymbolRecognizer.Unit.CHARACTER;
    return Recognizers.symbols(unit).train(StringFiles.labelled(data), request.job());
  }

  @Override
  List<Input<String>> inputs(SymbolRecognizer model, Path file, Request request)
      throws IOException {
    return Input.of(StringFiles.items(file, !request.has(NO_LABELS)));
  }

  @Override
  List<Example<String>> examples(SymbolRecognizer model, Path data, Request request)
      throws IOException {
    return StringFiles.labelled(data);
  }
}
