package io.github.recognitron.benchmarks.speed;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Times the sides of one row, each in a new process whose output goes to a log. */
record Stopwatch(Comparison row, Workspace space) {
  private static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

  /**
   * A growing heap touches new pages for many seconds, which in a virtual machine can make a row
   * several times slower.
   */
  private static final List<String> WARM_HEAP =
      List.of("-Xms1g", "-Xmn256m", "-XX:+AlwaysPreTouch");

  private static final TimeValue ITERATION = TimeValue.milliseconds(Workspace.QUICK ? 1 : 250);
  private static final int WARM_UPS = 10;
  private static final int ITERATIONS = 3;

  Timing ours(boolean vectorApi) throws IOException {
    return java(false, vectorApi);
  }

  Optional<Timing> peer() throws IOException, InterruptedException {
    if (row.peer() instanceof Comparison.PythonPeer python) {
      return Optional.of(python(python.function()));
    }
    if (row.peer() instanceof Comparison.RealTime recording) {
      return Optional.of(new Timing(recording.seconds(), List.of()));
    }
    return row.peer() instanceof Comparison.JavaPeer
        ? Optional.of(java(true, true))
        : Optional.empty();
  }

  private Timing java(boolean peer, boolean vectorApi) throws IOException {
    List<String> flags = new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    flags.addAll(WARM_HEAP);
    if (!vectorApi) {
      flags.remove(VECTOR_API);
    }
    if (row.style() != Comparison.Style.THREADED) {
      flags.add("-XX:ParallelGCThreads=1");
    }
    boolean once = row.style() == Comparison.Style.WHOLE_JOB;
    boolean whole = once || row.style() == Comparison.Style.COMMAND;
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(Timed.class.getName())
        .param("data", space.data().root().toString())
        .param("scratch", space.scratch().toString())
        .param("row", row.name())
        .param("peer", String.valueOf(peer))
        .forks(1)
        .jvmArgs(flags.toArray(String[]::new))
        .mode(whole ? Mode.SingleShotTime : Mode.AverageTime)
        .timeUnit(TimeUnit.SECONDS)
        .warmupIterations(Workspace.QUICK ? 0 : whole ? 2 : warmUps())
        .warmupTime(ITERATION)
        .measurementIterations(Workspace.QUICK || once ? 1 : ITERATIONS)
        .measurementTime(ITERATION)
        .shouldFailOnError(true)
        .output(log().toString());
    try {
      double seconds =
          new Runner(options.build())
              .runSingle()
              .getPrimaryResult()
              .getStatistics()
              .getPercentile(50);
      return new Timing(seconds, Timing.take(space.folder().resolve(Timing.FILE)));
    } catch (RunnerException e) {
      throw new IOException(e.getMessage() + "\n" + Files.readString(log()), e);
    }
  }

  /** With every core at work, the compiler takes longer. */
  private int warmUps() {
    return row.style() == Comparison.Style.THREADED ? 3 * WARM_UPS : WARM_UPS;
  }

  private Timing python(String function) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                System.getProperty("benchmarks.python", "python3"),
                Workspace.inCheckout("benchmarks/peers/peers.py"),
                function,
                space.folder().toString(),
                Workspace.QUICK ? "0" : "0.75")
            .redirectErrorStream(true)
            .redirectOutput(log().toFile())
            .start();
    if (process.waitFor() != 0) {
      throw new IOException(Files.readString(log()));
    }
    List<Double> result = Timing.take(space.folder().resolve(Timing.FILE));
    return new Timing(result.get(0), result.subList(1, result.size()));
  }

  private Path log() throws IOException {
    return space.folder().resolve("log");
  }
}
