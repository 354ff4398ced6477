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
import picocli.CommandLine.Mixin;

/** {@code vectors}: a CSV, TSV or ARFF table with a column of labels. */
final class VectorKind extends ClassifierKind<double[], VectorRecognizer> {
  @Mixin TableOptions columns = new TableOptions();
  @Mixin MeasureOption.OfVectors measure = new MeasureOption.OfVectors();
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
  Lesson<double[], VectorRecognizer> lesson(Path data, Request request) throws IOException {
    VectorTable table = VectorFiles.labelled(data, columns.choices());
    request.message(table.schema().roles().describe());
    return new Lesson<>(table.coded(), measure.apply(Recognizers.vectors(table.schema())));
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
    return VectorFiles.items(file, model.schema(), rows.hasLabels());
  }
}
