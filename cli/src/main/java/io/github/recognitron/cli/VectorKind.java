package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.Item;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.io.VectorTable;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@code vectors}: a CSV, TSV or ARFF table with a column of labels. */
final class VectorKind extends ClassifierKind<double[], VectorRecognizer> {
  @Override
  public String name() {
    return "vectors";
  }

  @Override
  public Class<VectorRecognizer> type() {
    return VectorRecognizer.class;
  }

  @Override
  public VectorRecognizer train(Path data, Request request) throws IOException {
    Set<String> ignored =
        new HashSet<>(List.of(request.option("--ignore", String[].class).orElse(new String[0])));
    VectorTable table =
        VectorFiles.labelled(data, request.option("--label", String.class).orElse(null), ignored);
    request
        .out()
        .message(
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
    return VectorFiles.items(
        file, model.columns(), model.labelColumn(), !request.flag("--no-labels"));
  }
}
