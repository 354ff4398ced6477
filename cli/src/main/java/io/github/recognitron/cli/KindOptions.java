package io.github.recognitron.cli;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Lets each kind declare its own options. Which kind is meant may be known only once a model is
 * loaded, so a command first takes the options of all kinds as text, and then hands them on.
 */
final class KindOptions {
  private static final String MIXIN = "kinds";

  private KindOptions() {}

  private record Declared(String kind, OptionSpec option) {}

  /**
   * Adds the kinds' options to the subcommands that they apply to. Reading them all takes a good
   * part of a short command's time, so it is done only if the arguments may need them.
   */
  static void addTo(CommandLine root, String... args) {
    CommandLine named = args.length == 0 ? null : root.getSubcommands().get(args[0]);
    if (named != null && Arrays.stream(args).allMatch(arg -> isOwn(arg, named.getCommandSpec()))) {
      return;
    }
    List<Declared> all = new ArrayList<>();
    for (Kind<?> kind : Kinds.all()) {
      parser(kind)
          .getCommandSpec()
          .options()
          .forEach(option -> all.add(new Declared(kind.name(), option)));
    }
    for (CommandLine command : root.getSubcommands().values()) {
      CommandSpec options = CommandSpec.create();
      all.stream()
          .filter(declared -> offers(command.getCommandName(), declared.option()))
          .collect(
              Collectors.groupingBy(
                  d -> d.option().longestName(), LinkedHashMap::new, Collectors.toList()))
          .values()
          .forEach(namesakes -> options.addOption(asText(namesakes)));
      command.addMixin(MIXIN, options);
    }
  }

  /** Tells whether a command understands an argument without the kinds, which its help lists. */
  private static boolean isOwn(String argument, CommandSpec command) {
    OptionSpec option = command.optionsMap().get(argument);
    return option == null
        ? argument.length() < 2 || !argument.startsWith("-")
        : !option.usageHelp();
  }

  /** Sets a kind's fields from a command's arguments, and refuses those of other kinds. */
  static void give(Kind<?> kind, CommandSpec command) {
    give(kind, command, command.name());
  }

  /** Does the same for a command that does the work of the named one. */
  static void give(Kind<?> kind, CommandSpec command, String work) {
    List<OptionSpec> options =
        command.commandLine().getParseResult().matchedOptionsSet().stream()
            .filter(option -> option.userObject() instanceof Declared)
            .toList();
    if (options.isEmpty()) {
      return;
    }
    CommandLine parser = parser(kind);
    List<String> arguments = new ArrayList<>();
    for (OptionSpec given : options) {
      String name = given.longestName();
      OptionSpec own = parser.getCommandSpec().findOption(name);
      if (own == null || !applies(own, work)) {
        throw new Misuse(name + " does not apply to " + kind.name());
      }
      if (own.arity().max() == 0) {
        arguments.add(name);
      } else {
        given.originalStringValues().forEach(value -> arguments.addAll(List.of(name, value)));
      }
    }
    try {
      parser.parseArgs(arguments.toArray(String[]::new));
    } catch (ParameterException e) {
      throw new Misuse(Problems.describe(e));
    }
  }

  private static CommandLine parser(Kind<?> kind) {
    return Main.parser(CommandSpec.forAnnotatedObjectLenient(kind));
  }

  /** Given a kind in place of a model, {@code evaluate} trains. */
  private static boolean offers(String command, OptionSpec option) {
    return applies(option, command) || (command.equals("evaluate") && applies(option, "train"));
  }

  private static boolean applies(OptionSpec option, String command) {
    AppliesTo commands = ((Field) option.userObject()).getAnnotation(AppliesTo.class);
    return List.of(commands.value()).contains(command);
  }

  /** Returns one option for those of one name, whose help says what it means to which kinds. */
  private static OptionSpec asText(List<Declared> namesakes) {
    Map<String, List<String>> kindsByHelp = new LinkedHashMap<>();
    for (Declared declared : namesakes) {
      String help = String.join(" ", declared.option().description());
      kindsByHelp.computeIfAbsent(help, h -> new ArrayList<>()).add(declared.kind());
    }
    OptionSpec first = namesakes.get(0).option();
    if (namesakes.stream().map(d -> d.option().arity().max() == 0).distinct().count() > 1) {
      throw new IllegalStateException(
          first.longestName() + " is a flag for one kind, but takes a value for another");
    }
    return OptionSpec.builder(first.names())
        .userObject(namesakes.get(0))
        .paramLabel(first.paramLabel())
        .type(first.arity().max() == 0 ? boolean.class : String[].class)
        .description(
            kindsByHelp.entrySet().stream()
                .map(help -> String.join(", ", help.getValue()) + ": " + help.getKey())
                .toArray(String[]::new))
        .build();
  }
}
