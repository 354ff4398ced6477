package io.github.recognitron.cli;

import io.github.recognitron.core.kernel.Kernels;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code recognitron} command. Exit status: 0 done, 1 bad input, 2 bad usage. */
@Command(
    name = "recognitron",
    description = "Learns to recognise patterns from a few examples.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    synopsisSubcommandLabel = "COMMAND")
public final class Main {
  static final int DONE = 0;
  static final int BAD_INPUT = 1;

  private Main() {}

  /** Runs the command, and exits with its status. */
  public static void main(String[] args) {
    System.exit(run(System.in, System.out, System.err, args));
  }

  static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
    Console console = new Console(in, out, err);
    Map<String, Function<Console, Object>> commands = new LinkedHashMap<>();
    commands.put("demo", DemoCommand::new);
    commands.put("train", TrainCommand::new);
    commands.put("recognize", RecognizeCommand::new);
    commands.put("evaluate", EvaluateCommand::new);
    commands.put("edit", EditCommand::new);
    commands.put("spot", SpotCommand::new);
    commands.put("tree", TreeCommand::new);
    commands.put("prosody", ProsodyCommand::new);
    commands.put("parse", ParseCommand::new);

    CommandLine line = new CommandLine(new Main());
    // Reading a command's options is much of a short run, so only the one asked for is read.
    if (args.length > 0 && commands.containsKey(args[0])) {
      commands.keySet().retainAll(Set.of(args[0]));
    }
    commands.forEach((name, command) -> line.addSubcommand(name, command.apply(console)));
    line.setOut(console.out()).setErr(console.err());
    line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    line.setExecutionExceptionHandler((failure, command, parsed) -> report(failure, console));
    try {
      return line.execute(args);
    } catch (OutOfMemoryError e) {
      console.message("out of memory; give Java more, as in RECOGNITRON_OPTS=-Xmx8g");
      return BAD_INPUT;
    } finally {
      console.out().flush();
    }
  }

  private static int report(Exception failure, Console console) throws Exception {
    if (!Problems.isBadInput(failure)) {
      throw failure;
    }
    console.message(Problems.describe(failure));
    return BAD_INPUT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String release = Main.class.getPackage().getImplementationVersion();
      return new String[] {"recognitron " + release, Kernels.describeChoice()};
    }
  }
}
