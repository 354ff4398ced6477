package io.github.recognitron.cli;

import java.io.IOException;

/** A subcommand of {@code recognitron}. */
interface Command {
  String name();

  Usage usage();

  /** Does the work, and returns whether every input could be read. */
  boolean run(Request request) throws IOException;
}
