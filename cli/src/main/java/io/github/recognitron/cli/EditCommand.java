package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.Teachable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** {@code recognitron edit}. */
final class EditCommand implements Command {
  private static final Option<Path> ADD =
      Option.path("add", "DATA", "Examples to add, laid out as for training.").repeated();
  private static final Option<Path> REPLACE =
      Option.path("replace", "DATA", "Examples to take the place of all that have their labels.")
          .repeated();
  private static final Option<String> REMOVE_LABEL =
      Option.text("remove-label", "LABEL", "A label to forget.").repeated();
  private static final Option<String> REMOVE_EXAMPLE =
      Option.text("remove-example", "NAME", "An example to forget.").repeated();

  @Override
  public String name() {
    return "edit";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Lists, adds, replaces or removes examples of a words or series model.",
        List.of(new Operand("MODEL", "A saved model. With no change, its examples are listed.")),
        List.of(ADD, REPLACE, REMOVE_LABEL, REMOVE_EXAMPLE, ModelSaving.OUTPUT));
  }

  @Override
  public boolean run(Request request) throws IOException {
    boolean changes = Stream.of(ADD, REPLACE, REMOVE_LABEL, REMOVE_EXAMPLE).anyMatch(request::has);
    if (changes) {
      VectorApi.loadFor(
          Stream.of(request.paths(0), request.all(ADD), request.all(REPLACE))
              .flatMap(List::stream)
              .toList());
    }
    Kinds.Loaded<?> loaded = Kinds.load(request.path(0));
    if (!(loaded.model() instanceof Teachable<?, ?, ?> teachable)) {
      throw loaded.cannot("be edited");
    }
    if (changes) {
      Path target = ModelSaving.target(request);
      ModelSaving.save(edited(teachable, loaded.kind(), request), target, request);
    } else if (request.has(ModelSaving.OUTPUT)) {
      throw new Misuse("-o needs a change to save, such as --add");
    } else {
      list(teachable.examples(), request.out());
    }
    return true;
  }

  private static void list(Map<String, List<String>> examples, Output out) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    examples.forEach((label, names) -> names.forEach(name -> rows.add(List.of(label, name))));
    out.table(List.of("label", "example"), rows);
    out.object(Output.fields("examples", examples));
  }

  @SuppressWarnings("unchecked") // A model's kind reads inputs of that model's type.
  private static <I> Recognizer<?, ?> edited(Teachable<I, ?, ?> old, Kind<?> kind, Request request)
      throws IOException {
    var reader = (ClassifierKind<I, Classifier<I, ?>>) kind;
    List<Example<I>> examples = new ArrayList<>();
    for (Path data : request.all(REPLACE)) {
      examples.addAll(reader.examples(old, data, request));
    }
    Set<String> removed = new LinkedHashSet<>(request.all(REMOVE_LABEL));
    examples.stream().map(Example::label).filter(old.labels()::contains).forEach(removed::add);
    for (Path data : request.all(ADD)) {
      examples.addAll(reader.examples(old, data, request));
    }
    return old.edited(
        removed, new LinkedHashSet<>(request.all(REMOVE_EXAMPLE)), examples, request.job());
  }
}
