package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.core.kernel.Kernels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints the speed table. The arguments are the data folder and the names of the rows. */
public final class Speed {
  private static final boolean PLAIN = !Boolean.getBoolean("benchmarks.noPlain");

  private Speed() {}

  /** Exits with 1 if a row failed or its answers disagreed, and with 2 for bad arguments. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try {
      Data data = new Data(Path.of(args[0]).toAbsolutePath());
      System.exit(printAll(data, Comparisons.named(List.of(args).subList(1, args.length))) ? 0 : 1);
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }

  private static boolean printAll(Data data, List<Comparison> rows)
      throws IOException, InterruptedException {
    System.out.printf(
        Locale.ROOT,
        "Java %s, %d processors, %s.%s%n%n",
        Runtime.version(),
        Runtime.getRuntime().availableProcessors(),
        Kernels.describeChoice(),
        Workspace.QUICK ? " A quick run: the inputs are cut and the times mean nothing." : "");
    Markdown.head(
        "Row",
        "Work",
        "Ours",
        "Without the Vector API",
        "Peer",
        "Its time",
        "Ratio",
        "Ratio without",
        "Target",
        "Answers");
    Path scratch = Files.createTempDirectory("recognitron-speed");
    boolean sound = true;
    try {
      for (Comparison row : rows) {
        sound &= print(row, new Stopwatch(row, new Workspace(data, scratch, row.name())));
      }
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    return sound;
  }

  /** A row that fails still shows the times taken before then, but no ratio. */
  private static boolean print(Comparison row, Stopwatch stopwatch) throws InterruptedException {
    Optional<Timing> ours = Optional.empty();
    Optional<Timing> plain = Optional.empty();
    Optional<Timing> peer = Optional.empty();
    String answers = "FAILED";
    boolean sound = false;
    try {
      ours = Optional.of(stopwatch.ours(true));
      if (PLAIN && row.hasPlainColumn()) {
        plain = Optional.of(stopwatch.ours(false));
      }
      peer = stopwatch.peer();
      answers =
          row.check()
              .describe(
                  Stream.of(ours, plain, peer)
                      .flatMap(Optional::stream)
                      .map(Timing::answer)
                      .toList());
      sound = true;
    } catch (IOException | IllegalArgumentException e) {
      System.err.println(row.name() + " failed: " + e.getMessage());
    }
    Markdown.row(
        "`" + row.name() + "`",
        row.work(),
        time(ours),
        time(plain),
        row.peer().name(),
        time(peer),
        sound ? ratio(ours, peer) : "",
        sound ? ratio(plain, peer) : "",
        row.target(),
        answers);
    return sound;
  }

  private static String time(Optional<Timing> timing) {
    return timing.map(Timing::time).orElse("");
  }

  private static String ratio(Optional<Timing> ours, Optional<Timing> peer) {
    return ours.isPresent() && peer.isPresent()
        ? Markdown.rounded(peer.get().seconds() / ours.get().seconds()) + "x"
        : "";
  }
}
