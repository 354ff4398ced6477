package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.TextFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.TextRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** {@code texts}: a folder with a subfolder of text files for each label. */
final class TextKind extends ClassifierKind<String, TextRecognizer> {

  @Override
  public String name() {
    return "texts";
  }

  @Override
  public Class<TextRecognizer> type() {
    return TextRecognizer.class;
  }

  @Override
  Lesson<String, TextRecognizer> lesson(Path data, Request request) throws IOException {
    return new Lesson<>(read(data), Recognizers.texts());
  }

  @Override
  List<Input<String>> inputs(TextRecognizer model, Path file, Request request) {
    return List.of(Input.of(file, TextFiles::read));
  }

  @Override
  List<Example<String>> examples(TextRecognizer model, Path data, Request request)
      throws IOException {
    return read(data);
  }

  private static List<Example<String>> read(Path folder) throws IOException {
    return Folders.labelled(folder, Set.of(), TextFiles::read);
  }
}
