package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.Item;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.io.VectorTable;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** {@code vectors}: a CSV, TSV or ARFF table with a column of labels. */
final class VectorKind extends ClassifierKind<double[], VectorRecognizer> {
  static final Option<String> LABEL =
      Option.text(
          "label",
          "COLUMN",
          "vectors: the column of labels (default: the one called label, or else the last).");
  static final Option<String> IGNORE =
      Option.text("ignore", "COLUMN", "vectors: a column to leave out.").repeated();

  @Override
  public String name() {
    return "vectors";
  }

  @Override
  public Class<VectorRecognizer> type() {
    return VectorRecognizer.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(LABEL, IGNORE, COVERAGE, EXPLAIN, NO_LABELS);
  }

  @Override
  public VectorRecognizer train(Path data, Request request) throws IOException {
    Set<String> ignored = Set.copyOf(request.all(IGNORE));
    VectorTable table = VectorFiles.labelled(data, request.get(LABEL).orElse(null), ignored);
    request.message(
        "the labels are in '"
            + table.labelColumn()
            + "'"
            + (table.ignored().isEmpty()
                ? ""
                : "; left out: " + String.join(", ", table.ignored())));
    return Recognizers.vectors()
        .train(table.examples(), request.job())
        .withColumns(table.columns(), table.labelColumn());
  }

  @Override
  List<Input<double[]>> inputs(VectorRecognizer model, Path file, Request request)
      throws IOException {
    return Input.of(rows(model, file, request));
  }

  @Override
  List<Example<double[]>> examples(VectorRecognizer model, Path data, Request request)
      throws IOException {
    return Item.examples(rows(model, data, request));
  }

  private static List<Item<double[]>> rows(VectorRecognizer model, Path file, Request request)
      throws IOException {
    return VectorFiles.items(file, model.columns(), model.labelColumn(), !request.has(NO_LABELS));
  }
}
