package io.github.recognitron.io;

import java.io.IOException;

/** Says that a file may be sound in a coding which only a decoder from elsewhere can read. */
final class OtherCoding extends IOException {
  private static final long serialVersionUID = 1;

  /** Names the file and what it holds. */
  final String finding;

  OtherCoding(String name, String what) {
    super(
        name
            + ": "
            + what
            + "; convert it to plain WAV, or install a decoder: ffmpeg for files named on the"
            + " command line, or a Java Sound provider on a program's class path");
    finding = name + ": " + what;
  }
}
