package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Require;
import io.github.recognitron.grammars.Edit;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.io.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code recognitron parse}. */
@Command(description = "Parses strings by a grammar, and repairs those that do not fit.")
final class ParseCommand implements Callable<Integer> {
  private final Console console;
  @Mixin private final Output out;
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "GRAMMAR", description = "A file in NLTK's notation.")
  private Path grammarFile;

  @Parameters(
      index = "1..*",
      paramLabel = "STRING",
      description = "What to parse. Put -- before strings that begin with a dash.")
  private List<String> strings = List.of();

  @Option(names = "--lines", paramLabel = "FILE", description = "Also parse each line of a file.")
  @Nullable Path lines;

  @Option(
      names = "--noise",
      paramLabel = "P",
      description =
          "Give the likeliest repair instead of the nearest, if this share of symbols is garbled,"
              + " added or lost.")
  @Nullable Double noise;

  @Option(names = "--trees", description = "Show the parse trees in the table.")
  boolean trees;

  ParseCommand(Console console) {
    this.console = console;
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Request request = new Request(command, out, Job.defaults());
    if (strings.isEmpty() && lines == null) {
      throw request.misuse("give a STRING, or a file of them with --lines");
    }
    if (noise != null && !(noise > 0 && noise < 1)) {
      throw request.misuse("--noise must be between 0 and 1, as in 0.05");
    }
    Grammar grammar = readGrammar();
    Repairer repairer = new Repairer(grammar, noise);
    List<List<?>> rows = new ArrayList<>();
    boolean allRead =
        Input.process(
            inputs(),
            repairer::repair,
            request,
            (input, result) -> print(input, result, grammar, rows));
    List<String> header = List.of("input", "accepted", "distance", "corrected", "edits", "tree");
    out.table(header.subList(0, columns()), rows);
    return allRead ? Main.DONE : Main.BAD_INPUT;
  }

  private int columns() {
    return trees ? 6 : 5;
  }

  private Grammar readGrammar() throws IOException {
    String text = composed(TextFiles.read(grammarFile));
    Grammar grammar = Require.at(grammarFile.toString(), () -> Grammar.parse(text));
    if (!grammar.undefined().isEmpty()) {
      console.message(
          "%s: there is no rule for %s; terminals go in quotes"
              .formatted(grammarFile, String.join(", ", grammar.undefined())));
    }
    for (String terminal : grammar.terminals()) {
      if (!grammar.split(terminal).equals(Symbols.of(terminal))) {
        console.message(
            "%s: strings are read a word at a time, so none can hold the terminal '%s'"
                .formatted(grammarFile, terminal));
      }
    }
    return grammar;
  }

  private List<Input<String>> inputs() throws IOException {
    List<Input<String>> inputs = new ArrayList<>();
    for (String string : strings) {
      // Java decodes arguments by the locale, and leaves this mark where it cannot.
      inputs.add(
          string.indexOf('\uFFFD') < 0
              ? new Input<>(string, () -> composed(string))
              : Input.failed(
                  string, new IOException("it is not text in this locale; use UTF-8, or --lines")));
    }
    if (lines != null) {
      TextFiles.read(lines).lines().forEach(l -> inputs.add(new Input<>(l, () -> composed(l))));
    }
    return inputs;
  }

  /** Makes a letter with an accent one symbol, however it was typed. */
  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private void print(String input, Repairer.Result result, Grammar grammar, List<List<?>> rows)
      throws IOException {
    boolean accepted = result.distance() == 0;
    String corrected = grammar.join(result.parse().sentence());
    String tree = trees || out.isJson() ? result.parse().toString() : "";
    if (out.isJson()) {
      Map<String, Object> fields =
          Output.fields(
              "input", input,
              "accepted", accepted,
              "distance", result.distance(),
              "corrected", corrected,
              "edits", result.edits().stream().map(ParseCommand::fields).toList(),
              "tree", tree);
      result.logProbability().ifPresent(value -> fields.put("logProbability", value));
      out.object(fields);
    } else {
      String edits = result.edits().stream().map(Edit::toString).collect(Collectors.joining(", "));
      rows.add(
          List.of(input, accepted ? "yes" : "no", result.distance(), corrected, edits, tree)
              .subList(0, columns()));
    }
  }

  private static Map<String, Object> fields(Edit edit) {
    return Output.fields(
        "kind", edit.kind().name().toLowerCase(Locale.ROOT),
        "position", edit.position(),
        "from", edit.from(),
        "to", edit.to());
  }
}
