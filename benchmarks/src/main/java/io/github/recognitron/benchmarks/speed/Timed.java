package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The one JMH benchmark, which times either side of any row in a JVM of its own. */
@State(Scope.Benchmark)
public class Timed {
  @Param({})
  public String data = "";

  @Param({})
  public String scratch = "";

  @Param({})
  public String row = "";

  @Param({})
  public boolean peer;

  private @Nullable Calls<?> calls;

  /** Builds the input. */
  @Setup
  public void prepare() throws IOException {
    Comparison comparison = Comparisons.named(List.of(row)).get(0);
    Work.Setup setup = peer ? ((Comparison.JavaPeer) comparison.peer()).setup() : comparison.ours();
    calls = new Calls<>(setup.prepare(space()));
  }

  /** Does the work once. */
  @Benchmark
  public Object call() throws Exception {
    return Objects.requireNonNull(calls).call();
  }

  /** Leaves the answer of the last timed call. */
  @TearDown
  public void answer() throws IOException {
    Timing.write(space().folder().resolve(Timing.FILE), Objects.requireNonNull(calls).answer());
  }

  private Workspace space() {
    return new Workspace(new Data(Path.of(data)), Path.of(scratch), row);
  }

  private static final class Calls<R> {
    private final Work<R> work;
    private @Nullable R last;

    Calls(Work<R> work) {
      this.work = work;
    }

    R call() throws Exception {
      last = work.call().call();
      return last;
    }

    double[] answer() {
      return work.answer().apply(Objects.requireNonNull(last));
    }
  }
}
