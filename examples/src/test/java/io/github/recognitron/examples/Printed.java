package io.github.recognitron.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;

/** Runs an example, and returns what it printed. */
final class Printed {
  interface Program {
    void run(String[] args) throws Exception;
  }

  private Printed() {}

  static List<String> by(Program program, String... args) throws Exception {
    PrintStream usual = System.out;
    var bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      program.run(args);
    } finally {
      System.setOut(usual);
    }
    return bytes.toString(UTF_8).lines().toList();
  }
}
