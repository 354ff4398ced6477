package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.table.Role;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.io.ColumnChoices;
import io.github.recognitron.io.Item;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.io.VectorTable;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code vectors}: a CSV, TSV or ARFF table with a column of labels. */
final class VectorKind extends ClassifierKind<double[], VectorRecognizer> {
  @AppliesTo("train")
  @Option(
      names = "--label",
      paramLabel = "COLUMN",
      description = "The column of labels (default: the one called label, or else the last).")
  Optional<String> label = Optional.empty();

  @AppliesTo("train")
  @Option(
      names = "--ignore",
      paramLabel = "COLUMN",
      description = "A column to leave out. May be repeated.")
  List<String> ignored = new ArrayList<>();

  @Mixin Unlabelled rows = new Unlabelled();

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
    ColumnChoices choices =
        ColumnChoices.NONE.with(Role.LABEL, label.stream().toList()).with(Role.LEFT_OUT, ignored);
    VectorTable table = VectorFiles.labelled(data, choices);
    request.message(table.schema().roles().describe());
    return Recognizers.vectors()
        .train(table.examples(), request.job())
        .withColumns(table.schema().names(), table.schema().roles().name(Role.LABEL));
  }

  @Override
  List<Input<double[]>> inputs(VectorRecognizer model, Path file, Request request)
      throws IOException {
    return Input.of(items(model, file));
  }

  @Override
  List<Example<double[]>> examples(VectorRecognizer model, Path data, Request request)
      throws IOException {
    return Item.examples(items(model, data));
  }

  private List<Item<double[]>> items(VectorRecognizer model, Path file) throws IOException {
    return VectorFiles.items(
        file, Schema.ofNumbers(model.columns(), model.labelColumn()), rows.hasLabels());
  }
}
