package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;

/** The three standard streams, written as UTF-8 whatever the platform's default is. */
record Console(InputStream in, PrintWriter out, PrintWriter err, ProgressLines progress) {
  Console(InputStream in, OutputStream out, OutputStream err) {
    this(in, writer(out), writer(err));
  }

  private Console(InputStream in, PrintWriter out, PrintWriter err) {
    this(in, out, err, new ProgressLines(err));
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)));
  }

  /** Tells the user something that is not a result. */
  void message(String text) {
    out.flush();
    err.println("recognitron: " + printable(text));
    err.flush();
  }

  /** Keeps control characters in users' text from steering the terminal or breaking a line. */
  static String printable(String text) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = Character.isISOControl(characters[i]) ? '\uFFFD' : characters[i];
    }
    return new String(characters);
  }
}
