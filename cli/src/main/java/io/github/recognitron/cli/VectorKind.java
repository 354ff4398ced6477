package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.Item;
import io.github.recognitron.io.TableCopy;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.io.VectorTable;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code vectors}: a CSV, TSV or ARFF table with a column of labels. */
final class VectorKind extends ClassifierKind<double[], VectorRecognizer> {
  private static final int COLUMNS_NAMED = 6;

  /** Weighing more columns than this would slow training down. */
  private static final int WIDEST_SURVEYED = 300;

  @AppliesTo("recognize")
  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Write the input table there, with the results as new columns.")
  Optional<Path> csv = Optional.empty();

  @Mixin RestoredOption restored = new RestoredOption();

  @Mixin TableOptions columns = new TableOptions();
  @Mixin MeasureOption.OfVectors measure = new MeasureOption.OfVectors();
  @Mixin Unlabelled rows = new Unlabelled();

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
  List<String> findings(VectorRecognizer model) {
    int width = model.schema().names().size();
    return model.labels().size() < 2 || width < 2 || width > WIDEST_SURVEYED
        ? List.of()
        : List.of(
            model.importances().entrySet().stream()
                .limit(COLUMNS_NAMED)
                .map(
                    column ->
                        "'" + column.getKey() + "' " + Math.round(100 * column.getValue()) + "%")
                .collect(Collectors.joining(", ", "the columns that matter most: ", "")));
  }

  @Override
  Sequel sequel(VectorRecognizer model, List<Path> files, Request request) throws IOException {
    return results(model, files, request).and(restorations(model, files, request));
  }

  private Sequel results(VectorRecognizer model, List<Path> files, Request request)
      throws IOException {
    if (csv.isEmpty()) {
      return Sequel.NONE;
    }
    if (files.size() > 1) {
      throw new Misuse("--csv writes one table back, but " + files.size() + " were given");
    }
    return new ResultColumns(
        copy(model, files.get(0)), request.products().file(csv.get()), coverage);
  }

  private Sequel restorations(VectorRecognizer model, List<Path> files, Request request)
      throws IOException {
    Map<Path, Product> claimed =
        restored.claim(
            model,
            files,
            file -> String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "") + ".csv",
            request);
    Map<TableCopy, Product> products = new LinkedHashMap<>();
    for (Map.Entry<Path, Product> entry : claimed.entrySet()) {
      products.put(copy(model, entry.getKey()), entry.getValue());
    }
    return products.isEmpty() ? Sequel.NONE : new RestoredTables(model, products);
  }

  private TableCopy copy(VectorRecognizer model, Path file) throws IOException {
    TableCopy table = new TableCopy(file, model.schema(), rows.hasLabels());
    table.checkRereadable();
    return table;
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
