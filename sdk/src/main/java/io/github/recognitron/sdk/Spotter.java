package io.github.recognitron.sdk;

/**
 * Finds taught patterns in an endless stream, and reports each occurrence once. How the stream is
 * cut into chunks makes no difference, and memory stays flat. For one thread at a time.
 */
public interface Spotter {
  /** Hears what a spotter finds, on the thread that feeds it. */
  @FunctionalInterface
  interface Listener {
    /** Hears of an occurrence. */
    void event(Event event);

    /** Hears, at every frame, how well the best match that ends there fits, from 0 to 1. */
    default void frame(double time, double fit) {}
  }

  /** Ends the stream: reports what is still pending, then starts again from time 0. */
  void flush();

  /** Forgets the stream so far without reporting anything, and starts again from time 0. */
  void reset();
}
