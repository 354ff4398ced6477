package io.github.recognitron.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code recognitron edit}. */
@Command(name = "edit", description = "Lists, adds, replaces or removes a model's examples.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class EditCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A saved model. With no change, its examples are listed.")
  Path model;

  @Option(
      names = "--add",
      paramLabel = "DATA",
      description = "Examples to add, laid out as for training. May be repeated.")
  List<Path> add = new ArrayList<>();

  @Option(
      names = "--replace",
      paramLabel = "DATA",
      description = "Examples to take the place of all that have their labels. May be repeated.")
  List<Path> replace = new ArrayList<>();

  @Option(
      names = "--remove-label",
      paramLabel = "LABEL",
      description = "A label to forget. May be repeated.")
  List<String> removeLabels = new ArrayList<>();

  @Option(
      names = "--remove-example",
      paramLabel = "NAME",
      description = "An example to forget. May be repeated.")
  List<String> removeExamples = new ArrayList<>();

  @Mixin ModelSaving saving;

  @Override
  boolean run(Request request) throws IOException {
    KernelRule.LEARNING.apply(
        Stream.of(List.of(model), add, replace).flatMap(List::stream).toList());
    Editor<?> editor = load(model).editor(request);
    if (!Stream.of(add, replace, removeLabels, removeExamples).allMatch(List::isEmpty)) {
      Path target = saving.target();
      ModelSaving.save(
          editor.edited(add, replace, removeLabels, removeExamples, request.job()),
          target,
          request);
    } else if (saving.output.isPresent()) {
      throw new Misuse("-o needs a change to save, such as --add");
    } else {
      list(editor.model().examples(), request.out());
    }
    return true;
  }

  private static void list(Map<String, List<String>> examples, Output out) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    examples.forEach((label, names) -> names.forEach(name -> rows.add(List.of(label, name))));
    out.table(List.of("label", "example"), rows);
    out.object(Output.fields("examples", examples));
  }
}
