package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.Fasta;
import io.github.recognitron.io.StringFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SymbolRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code symbols}: a table with the columns {@code label} and {@code string}. */
final class SymbolKind extends ClassifierKind<String, SymbolRecognizer> {
  @AppliesTo("train")
  @Option(names = "--words", description = "A symbol is a word, not a character.")
  boolean words;

  @Mixin Unlabelled rows = new Unlabelled();

  @Override
  public Class<SymbolRecognizer> type() {
    return SymbolRecognizer.class;
  }

  @Override
  public boolean learnsAnyFile() {
    return true;
  }

  @Override
  Lesson<String, SymbolRecognizer> lesson(Path data, Request request) throws IOException {

    var unit = words ? SymbolRecognizer.Unit.WORD : SymbolRecognizer.Unit.CHARACTER;
    return new Lesson<>(StringFiles.labelled(data), Recognizers.symbols(unit));
  }

  @Override
  List<Input<String>> inputs(SymbolRecognizer model, Path file, Request request)
      throws IOException {
    List<Input<String>> strings = Input.of(StringFiles.items(file, rows.hasLabels()));
    return Fasta.isNamed(file) && isLowerCase(model)
        ? strings.stream()
            .map(
                each ->
                    new Input<>(each.name(), () -> each.source().read().toLowerCase(Locale.ROOT)))
            .toList()
        : strings;
  }

  /** FASTA is read in capitals, but a table may have taught the same letters in lower case. */
  private static boolean isLowerCase(SymbolRecognizer model) {
    return model.engine().categories().prototypes().stream()
        .allMatch(string -> string.toString().chars().noneMatch(Character::isUpperCase));
  }

  @Override
  List<Example<String>> examples(SymbolRecognizer model, Path data, Request request)
      throws IOException {
    return StringFiles.labelled(data);
  }
}
