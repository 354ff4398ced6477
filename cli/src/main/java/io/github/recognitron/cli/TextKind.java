package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.StringFiles;
import io.github.recognitron.io.TextFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.TextRecognizer;
import io.github.recognitron.sdk.TextScorers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * {@code texts}: a folder with a subfolder of text files for each label, or a table of labels and
 * texts.
 */
final class TextKind extends ClassifierKind<String, TextRecognizer> {
  enum Measure {
    NGRAMS,
    COMPRESSION
  }

  @AppliesTo("train")
  @Option(
      names = "--measure",
      paramLabel = "NAME",
      description = "ngrams or compression, in place of the one that validates better.")
  Optional<Measure> measure = Optional.empty();

  @Mixin Unlabelled rows = new Unlabelled();

  @Override
  public Class<TextRecognizer> type() {
    return TextRecognizer.class;
  }

  @Override
  public boolean learnsAnyFile() {
    return true;
  }

  @Override
  Lesson<String, TextRecognizer> lesson(Path data, Request request) throws IOException {
    var usual = Recognizers.texts();
    return new Lesson<>(
        StringFiles.labelled(data),
        measure
            .map(name -> name == Measure.NGRAMS ? TextScorers.ngrams() : TextScorers.compression())
            .map(usual::withScorer)
            .orElse(usual));
  }

  @Override
  List<Input<String>> inputs(TextRecognizer model, Path file, Request request) throws IOException {
    return StringFiles.holdsMany(file) || !rows.hasLabels()
        ? Input.of(StringFiles.items(file, rows.hasLabels()))
        : List.of(Input.of(file, TextFiles::read));
  }

  @Override
  List<Example<String>> examples(TextRecognizer model, Path data, Request request)
      throws IOException {
    return StringFiles.labelled(data);
  }
}
