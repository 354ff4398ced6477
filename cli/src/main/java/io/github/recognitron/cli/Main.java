package io.github.recognitron.cli;

import io.github.recognitron.core.kernel.Kernels;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** The {@code recognitron} command. Exit status: 0 done, 1 bad input, 2 bad usage. */
public final class Main {
  static final int DONE = 0;
  private static final int BAD_INPUT = 1;
  private static final int BAD_USAGE = 2;
  private static final List<Command> COMMANDS =
      List.of(
          new DemoCommand(),
          new TrainCommand(),
          new RecognizeCommand(),
          new EvaluateCommand(),
          new EditCommand(),
          new SpotCommand(),
          new ParseCommand(),
          new TreeCommand(),
          new ProsodyCommand());

  private Main() {}

  /** Runs the command, and exits with its status. */
  public static void main(String[] args) throws IOException {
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
      status = run(console, args);
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      console.message(Problems.describe(e));
    } catch (OutOfMemoryError e) {
      console.message("out of memory; give Java more, as in RECOGNITRON_OPTS=-Xmx8g");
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

  private static int run(Console console, String... args) throws IOException {
    String first = args.length == 0 ? "" : args[0];
    for (Command command : COMMANDS) {
      if (command.name().equals(first)) {
        return run(command, console, Arrays.copyOfRange(args, 1, args.length));
      }
    }
    switch (first) {
      case "-h", "--help" -> console.out().print(help());
      case "-V", "--version" -> {
        VectorApi.load();
        console.out().println("recognitron " + Main.class.getPackage().getImplementationVersion());
        console.out().println(Kernels.describeChoice());
      }
      default -> {
        console.message(first.isEmpty() ? "COMMAND is missing" : "'" + first + "' is no command");
        console.err().print(help());
        return BAD_USAGE;
      }
    }
    return DONE;
  }

  private static int run(Command command, Console console, String... args) throws IOException {
    Usage usage = command.usage();
    try {
      Request request = new Request(usage.parse(args), console);
      if (request.has(Usage.HELP)) {
        console.out().print(usage.help(command.name()));
        return DONE;
      }
      return command.run(request) ? DONE : BAD_INPUT;
    } catch (Misuse e) {
      console.message(Problems.describe(e));
      console.err().println(usage.synopsis(command.name()));
      console.err().println("For the options, run: recognitron " + command.name() + " --help");
      return BAD_USAGE;
    }
  }

  private static String help() {
    StringBuilder text = new StringBuilder("Usage: recognitron COMMAND [ARGUMENT...]\n");
    text.append("Learns to recognise patterns from a few examples.\n\n");
    COMMANDS.forEach(
        command -> text.append(Usage.entry(command.name(), command.usage().summary())));
    text.append(Usage.entry("-h, --help", "Show this help or, after a command, that command's."));
    text.append(Usage.entry("-V, --version", "Show the release, and which kernels are in use."));
    return text.toString();
  }
}
