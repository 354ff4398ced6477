package io.github.recognitron.cli;

import io.github.recognitron.core.kernel.Kernels;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code recognitron} command. Exit status: 0 done, 1 bad input, 2 bad usage. */
@Command(
    name = "recognitron",
    description = "Learns to recognise patterns from a few examples.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true)
public final class Main {
  static final int DONE = 0;
  static final int BAD_INPUT = 1;
  private static final int BAD_USAGE = 2;

  private static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          DemoCommand.class,
          TrainCommand.class,
          RecognizeCommand.class,
          EvaluateCommand.class,
          EditCommand.class,
          SpotCommand.class,
          ListenCommand.class,
          RecordCommand.class,
          ParseCommand.class,
          TreeCommand.class,
          ProsodyCommand.class);

  private final Console console;

  private Main(Console console) {
    this.console = console;
  }

  /** Runs the command, and exits with its status. */
  public static void main(String[] args) throws IOException {
    // The parser would otherwise look these up by reflection, and no option needs them.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    if (Boolean.getBoolean("recognitron.rehearse")) {
      Rehearsal.run();
    } else {
      // System.out would hide that a pipe is closed or a disk is full.
      System.exit(run(System.in, new FileOutputStream(FileDescriptor.out), System.err, args));
    }
  }

  /** Runs a command line, and returns its exit status. */
  static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
    Console console = new Console(in, out, err);
    int status = BAD_INPUT;
    try {
      status = new Main(console).commandLine(args).execute(args);
    } catch (OutOfMemoryError e) {
      console.message(Problems.describe(e));
    } finally {
      console.out().flush();
      console.err().flush();
    }
    if (console.out().checkError()) {
      console.message("standard output is closed or full, so some results were not written");
      return BAD_INPUT;
    }
    return status;
  }

  /** Returns a parser of an annotated object, by the rules that all arguments follow. */
  static CommandLine parser(Object annotated) {
    return new CommandLine(annotated)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  Console console() {
    return console;
  }

  private CommandLine commandLine(String... args) {
    CommandSpec root = CommandSpec.forAnnotatedObject(this).versionProvider(Main::version);
    // Reading a command's annotations takes time, and only help needs those of all.
    var named =
        COMMANDS.stream().filter(type -> args.length > 0 && name(type).equals(args[0])).toList();
    for (Class<?> type : named.isEmpty() ? COMMANDS : named) {
      root.addSubcommand(name(type), new CommandLine(type));
    }
    CommandLine line = parser(root);
    KindOptions.addTo(line, args);
    return line.setOut(console.out())
        .setErr(console.err())
        .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
        .setUsageHelpLongOptionsMaxWidth(24)
        .setParameterExceptionHandler((problem, given) -> misused(problem))
        .setExecutionExceptionHandler((problem, command, parsed) -> failed(problem, command));
  }

  private static String name(Class<?> command) {
    return command.getAnnotation(Command.class).name();
  }

  private static String[] version() {
    String release = Main.class.getPackage().getImplementationVersion();
    return new String[] {"recognitron " + release, Kernels.describeChoice()};
  }

  private int failed(Exception problem, CommandLine command) throws Exception {
    if (problem instanceof Misuse) {
      return misused(new ParameterException(command, Problems.describe(problem)));
    }
    if (problem instanceof IOException
        || problem instanceof UncheckedIOException
        || problem instanceof IllegalArgumentException) {
      console.message(Problems.describe(problem));
      return BAD_INPUT;
    }
    throw problem;
  }

  private int misused(ParameterException problem) {
    CommandSpec command = problem.getCommandLine().getCommandSpec();
    console.message(Problems.describe(problem));
    UnmatchedArgumentException.printSuggestions(problem, console.err());
    console.err().print("Usage: " + problem.getCommandLine().getHelp().synopsis(0));
    console.err().println("For more, run: " + command.qualifiedName() + " --help");
    return BAD_USAGE;
  }
}
