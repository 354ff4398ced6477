package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Recognizer;
import io.github.recognitron.sdk.Teachable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code recognitron edit}. */
@Command(
    description =
        "Adds, replaces or removes examples of a words or series model. With no change, lists them.")
final class EditCommand implements Callable<Integer> {
  private final Console console;
  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Spec private CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "MODEL",
      description = "A saved model, which is not changed.")
  private Path model;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "NEW",
      description = "The file to save the new model in.")
  private @Nullable Path output;

  @Option(
      names = "--add",
      paramLabel = "DATA",
      description = "Examples to add, laid out as for training.")
  private List<Path> added = new ArrayList<>();

  @Option(
      names = "--replace",
      paramLabel = "DATA",
      description = "Examples to take the place of all that have their labels.")
  private List<Path> replacements = new ArrayList<>();

  @Option(names = "--remove-label", paramLabel = "LABEL", description = "A label to forget.")
  private Set<String> labels = new LinkedHashSet<>();

  @Option(names = "--remove-example", paramLabel = "NAME", description = "An example to forget.")
  private Set<String> names = new LinkedHashSet<>();

  EditCommand(Console console) {
    this.console = console;
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Request request = new Request(command, out, work.job());
    Kinds.Loaded<?> loaded = Kinds.load(model);
    if (!(loaded.model() instanceof Teachable<?, ?, ?> teachable)) {
      throw new IOException(
          model
              + " is a "
              + loaded.kind().name()
              + " model; only words and series models can be edited");
    }
    if (added.isEmpty() && replacements.isEmpty() && labels.isEmpty() && names.isEmpty()) {
      if (output != null) {
        throw request.misuse("-o needs a change to save, such as --add");
      }
      List<List<String>> rows = new ArrayList<>();
      teachable
          .examples()
          .forEach((label, examples) -> examples.forEach(name -> rows.add(List.of(label, name))));
      out.table(List.of("label", "example"), rows);
      out.object(Output.fields("examples", teachable.examples()));
      return Main.DONE;
    }
    if (output == null) {
      throw request.misuse("say where to save the new model, with -o");
    }
    ModelSaving.check(output);
    ModelSaving.save(edited(teachable, loaded.kind(), request), output, console, out);
    return Main.DONE;
  }

  @SuppressWarnings("unchecked") // A model's kind reads inputs of that model's type.
  private <I> Recognizer<?, ?> edited(Teachable<I, ?, ?> old, Kind<?> kind, Request request)
      throws IOException {
    var reader = (ClassifierKind<I, Classifier<I, ?>>) kind;
    List<Example<I>> examples = new ArrayList<>();
    for (Path data : replacements) {
      examples.addAll(reader.examples(old, data, request));
    }
    Set<String> removed = new HashSet<>(labels);
    examples.stream().map(Example::label).filter(old.labels()::contains).forEach(removed::add);
    for (Path data : added) {
      examples.addAll(reader.examples(old, data, request));
    }
    return old.edited(removed, names, examples, request.job());
  }
}
