package io.github.recognitron.cli;

/** Bad usage: the command line itself is wrong, whatever the files hold. */
final class Misuse extends RuntimeException {
  Misuse(String message) {
    super(message);
  }
}
