package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.grammars.Edit;
import io.github.recognitron.grammars.Grammar;
import io.github.recognitron.grammars.Symbols;
import io.github.recognitron.io.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code recognitron parse}. */
final class ParseCommand implements Command {
  private static final Option<Path> LINES =
      Option.path("lines", "FILE", "Also parse each line of a file.");
  private static final Option<Double> NOISE =
      Option.probability(
          "noise",
          "Give the likeliest repair instead of the nearest, if this share of symbols is garbled,"
              + " added or lost.");
  private static final Option<String> TREES =
      Option.flag("trees", "Show the parse trees in the table.");

  @Override
  public String name() {
    return "parse";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Parses strings by a grammar, and repairs those that do not fit.",
        List.of(
            new Operand("GRAMMAR", "A file in NLTK's notation."),
            new Operand(
                "[STRING...]", "What to parse. Put -- before strings that begin with a dash.")),
        List.of(LINES, NOISE, TREES));
  }

  @Override
  public boolean run(Request request) throws IOException {
    if (request.operands(1).isEmpty() && !request.has(LINES)) {
      throw new Misuse("give a STRING, or a file of them with --lines");
    }
    Grammar grammar = readGrammar(request.path(0), request);
    Repairer repairer = new Repairer(grammar, request.get(NOISE).orElse(null));
    List<List<?>> rows = new ArrayList<>();
    Batch.Printer<Repairer.Result> printer =
        (input, result) -> print(input, result, grammar, request, rows);
    boolean allRead =
        new Batch<>("parsing", inputs(request), request, printer).each(repairer::repair);
    List<String> header = List.of("input", "accepted", "distance", "corrected", "edits", "tree");
    request.out().table(header.subList(0, columns(request)), rows);
    return allRead;
  }

  private static int columns(Request request) {
    return request.has(TREES) ? 6 : 5;
  }

  private static Grammar readGrammar(Path grammarFile, Request request) throws IOException {
    String text = composed(TextFiles.read(grammarFile));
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

  private static List<Input<String>> inputs(Request request) throws IOException {
    List<Input<String>> inputs = new ArrayList<>();
    for (String string : request.operands(1)) {
      // Java decodes arguments by the locale, and leaves this mark where it cannot.
      inputs.add(
          string.indexOf('\uFFFD') < 0
              ? new Input<>(string, () -> composed(string))
              : Input.failed(
                  string, new IOException("it is not text in this locale; use UTF-8, or --lines")));
    }
    for (Path lines : request.all(LINES)) {
      TextFiles.read(lines).lines().forEach(l -> inputs.add(new Input<>(l, () -> composed(l))));
    }
    return inputs;
  }

  /** Makes a letter with an accent one symbol, however it was typed. */
  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  private static void print(
      String input, Repairer.Result result, Grammar grammar, Request request, List<List<?>> rows)
      throws IOException {
    Output out = request.out();
    boolean accepted = result.distance() == 0;
    String corrected = grammar.join(result.parse().sentence());
    String tree = request.has(TREES) || out.isJson() ? result.parse().toString() : "";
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
              .subList(0, columns(request)));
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
