package io.github.recognitron.operators.speech;

import io.github.recognitron.core.internal.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the files of the artifact {@code recognitron-speech-weights}. */
final class Shipped {
  private Shipped() {}

  static byte[] bytes(String name) {
    // The folder's name is no package's, so the module system does not hide it.
    try (InputStream in =
        Shipped.class.getClassLoader().getResourceAsStream("recognitron-speech/" + name)) {
      if (in == null) {
        throw new IllegalStateException(
            "the speech net is missing: add io.github.recognitron:recognitron-speech-weights");
      }
      return Bytes.read(in, Integer.MAX_VALUE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
