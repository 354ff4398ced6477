package io.github.recognitron.benchmarks.speed;

/**
 * A row of the table.
 *
 * @param target the ratio aimed at, and in brackets without the Vector API; or nothing
 */
record Comparison(
    String name, String work, Style style, Work.Setup ours, Peer peer, String target, Check check) {
  /** How a row is timed. */
  enum Style {
    /** Many calls, with and without the Vector API. */
    REPEATED,
    /** One call after one to warm up, with and without the Vector API. */
    WHOLE_JOB,
    /** A few new processes, as the command chooses its kernels and on the plain ones. */
    COMMAND,
    /** Many calls, with the Vector API only. */
    VECTOR_ONLY,
    /** The same, with more than one thread allowed. */
    THREADED
  }

  /** What a row is measured against. */
  sealed interface Peer {
    String name();
  }

  record JavaPeer(String name, Work.Setup setup) implements Peer {}

  /** A function of peers.py. */
  record PythonPeer(String name, String function) implements Peer {}

  /** The time that a recording takes to play. */
  record RealTime(double seconds) implements Peer {
    @Override
    public String name() {
      return "real time";
    }
  }

  record NoPeer(String name) implements Peer {}

  boolean hasPlainColumn() {
    return style != Style.VECTOR_ONLY && style != Style.THREADED;
  }
}
