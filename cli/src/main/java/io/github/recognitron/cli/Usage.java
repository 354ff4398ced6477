package io.github.recognitron.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;

/**
 * What a command takes, and its help.
 *
 * @param options its own, without those that all commands share
 */
record Usage(String summary, List<Operand> operands, List<Option<?>> options) {
  static final Option<String> HELP = Option.flag("help", "Show this help.");
  private static final Map<String, String> LETTERS = Map.of("help", "h", "output", "o");
  private static final int LEFT = 26;
  private static final int RIGHT = 54;

  /** An argument that is no option: one {@code NAME}, {@code NAME...} or {@code [NAME...]}. */
  record Operand(String name, String help) {}

  List<Option<?>> allOptions() {
    List<Option<?>> all = new ArrayList<>(options);
    all.addAll(List.of(Request.JSON, Request.SEED, Request.THREADS, HELP));
    return all;
  }

  /** Reads a command's arguments, and checks them unless they ask for help. */
  CommandLine parse(String... args) {
    Options known = new Options();
    for (Option<?> option : allOptions()) {
      known.addOption(LETTERS.get(option.name()), option.name(), !option.value().isEmpty(), "");
    }
    CommandLine line;
    try {
      line =
          DefaultParser.builder()
              .setAllowPartialMatching(false)
              .setStripLeadingAndTrailingQuotes(false)
              .get()
              .parse(known, args);
    } catch (MissingArgumentException e) {
      throw new Misuse("--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw new Misuse(Problems.describe(e));
    }
    if (!line.hasOption(HELP.name())) {
      for (Option<?> option : allOptions()) {
        checkValues(option, Request.texts(line, option));
      }
      checkOperands(line.getArgList());
    }
    return line;
  }

  private static void checkValues(Option<?> option, List<String> given) {
    if (given.size() > 1 && !option.repeatable()) {
      throw new Misuse(option + " may be given only once");
    }
    for (String text : given) {
      option.parse(text);
    }
  }

  private void checkOperands(List<String> given) {
    int count = operands.size();
    if (given.size() < count && !operands.get(given.size()).name().startsWith("[")) {
      throw new Misuse(operands.get(given.size()).name().replace("...", "") + " is missing");
    }
    if (given.size() > count && (count == 0 || !operands.get(count - 1).name().contains("..."))) {
      throw new Misuse("'" + given.get(count) + "' is one argument too many");
    }
  }

  String synopsis(String command) {
    StringBuilder text = new StringBuilder("Usage: recognitron ").append(command);
    operands.forEach(operand -> text.append(' ').append(operand.name()));
    return text.append(" [OPTION...]").toString();
  }

  String help(String command) {
    StringBuilder text = new StringBuilder(synopsis(command) + "\n" + summary + "\n\n");
    operands.forEach(operand -> text.append(entry(operand.name(), operand.help())));
    for (Option<?> option : allOptions()) {
      String letter = LETTERS.get(option.name());
      String term = (letter == null ? "" : "-" + letter + ", ") + option + " " + option.value();
      text.append(entry(term, option.help() + (option.repeatable() ? " May be repeated." : "")));
    }
    return text.toString();
  }

  /** Returns lines of help: a term, and its meaning wrapped beside it. */
  static String entry(String term, String meaning) {
    String lines = meaning.replaceAll("(.{1," + RIGHT + "})( |$)", "$1\n").indent(LEFT);
    return "  " + term + lines.substring(Math.min(LEFT - 1, term.length() + 2));
  }
}
