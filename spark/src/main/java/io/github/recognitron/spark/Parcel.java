package io.github.recognitron.spark;

import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.Part;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** A part that travels between JVMs as the bytes of its model file, and is decoded once in each. */
final class Parcel<T extends Part> implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;
  private transient @Nullable T part;

  Parcel(T part) {
    var out = new ByteArrayOutputStream();
    try {
      ModelFile.save(part, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.bytes = out.toByteArray();
    this.part = part;
  }

  synchronized T open() {
    if (part == null) {
      try {
        part = ModelFile.<T>load(new ByteArrayInputStream(bytes), Part.class);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return part;
  }
}
