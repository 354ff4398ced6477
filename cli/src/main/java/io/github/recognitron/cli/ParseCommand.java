package io.github.recognitron.cli;

import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Edit;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.io.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code recognitron parse}. */
@Command(
    name = "parse",
    description = "Parses strings by a grammar, and repairs those that do not fit.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class ParseCommand extends Subcommand {
  private static final int LONGEST_NAME = 80;

  @Parameters(index = "0", paramLabel = "GRAMMAR", description = "A file in NLTK's notation.")
  Path grammarFile;

  @Parameters(
      index = "1..*",
      paramLabel = "STRING",
      description = "What to parse. Put -- before strings that begin with a dash.")
  List<String> strings = new ArrayList<>();

  @Option(names = "--lines", paramLabel = "FILE", description = "Also parse each line of a file.")
  Optional<Path> lines = Optional.empty();

  @Option(
      names = "--noise",
      paramLabel = "P",
      converter = Numbers.Probability.class,
      description =
          "Give the likeliest repair instead of the nearest, if this share of symbols is garbled, added or lost.")
  Optional<Double> noise = Optional.empty();

  @Option(names = "--trees", description = "Show the parse trees in the table.")
  boolean trees;

  @Override
  boolean run(Request request) throws IOException {
    if (strings.isEmpty() && lines.isEmpty()) {
      throw new Misuse("give a STRING, or a file of them with --lines");
    }
    Grammar grammar = readGrammar(request);
    Repairer repairer = new Repairer(grammar, noise.orElse(null));
    List<List<?>> rows = new ArrayList<>();
    Batch.Printer<Repairer.Result> printer =
        (name, result) -> print(result.text(), result, grammar, request, rows);
    boolean allRead = new Batch<>("parsing", inputs(), request, printer).each(repairer::repair);
    List<String> header = List.of("input", "accepted", "distance", "corrected", "edits", "tree");
    request.out().table(header.subList(0, columns()), rows);
    return allRead;
  }

  private int columns() {
    return trees ? 6 : 5;
  }

  private Grammar readGrammar(Request request) throws IOException {
    String text = Repairer.composed(TextFiles.read(grammarFile));
    Grammar grammar = Require.at(grammarFile.toString(), () -> Grammar.parse(text));
    if (!grammar.undefined().isEmpty()) {
      request.message(
          "%s: there is no rule for %s; terminals go in quotes"
              .formatted(grammarFile, String.join(", ", grammar.undefined())));
    }
    for (String terminal : grammar.terminals()) {
      if (!grammar.split(terminal).equals(Symbols.of(terminal))) {
        request.message(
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
              ? input(string, "string " + (inputs.size() + 1))
              : Input.failed(
                  string, new IOException("it is not text in this locale; use UTF-8, or --lines")));
    }
    if (lines.isPresent()) {
      int number = 0;
      for (String line : TextFiles.read(lines.get()).lines().toList()) {
        inputs.add(input(line, lines.get() + ":" + ++number));
      }
    }
    return inputs;
  }

  /** A refusal names a long string by its place. */
  private static Input<String> input(String text, String place) {
    return new Input<>(text.length() > LONGEST_NAME ? place : text, () -> text);
  }

  private void print(
      String input, Repairer.Result result, Grammar grammar, Request request, List<List<?>> rows)
      throws IOException {
    Output out = request.out();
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
      result.logProbability().ifPresent(value -> fields.put("log_probability", value));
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
        "kind", Output.word(edit.kind()),
        "position", edit.position(),
        "from", edit.from(),
        "to", edit.to());
  }
}
