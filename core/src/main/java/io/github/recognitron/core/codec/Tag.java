package io.github.recognitron.core.codec;

import java.util.List;

/** The byte before each object in a model file. The order is part of the format: only append. */
enum Tag {
  EARLIER,
  PART,
  STRING,
  BYTES,
  INTS,
  FLOATS,
  DOUBLES,
  MATRIX;

  static final List<Tag> BY_CODE = List.of(values());

  byte code() {
    return (byte) BY_CODE.indexOf(this);
  }
}
