package io.github.recognitron.core.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes the fields of a {@link Part}. Each method returns this writer. */
public final class PartWriter {
  private final IdentityHashMap<Object, Integer> written = new IdentityHashMap<>();
  private ByteBuffer buffer = ByteBuffer.allocate(1 << 12).order(ByteOrder.LITTLE_ENDIAN);
  private int objects;

  PartWriter() {}

  /** Writes an int. */
  public PartWriter writeInt(int value) {
    room(Integer.BYTES).putInt(value);
    return this;
  }

  /** Writes a long. */
  public PartWriter writeLong(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  /** Writes a double. */
  public PartWriter writeDouble(double value) {
    return writeLong(Double.doubleToLongBits(value));
  }

  /** Writes a boolean. */
  public PartWriter writeBoolean(boolean value) {
    return writeInt(value ? 1 : 0);
  }

  /** Writes a constant by its name. */
  public PartWriter writeEnum(Enum<?> value) {
    return write(value.name());
  }

  /** Writes each element as {@link #write} does. */
  public PartWriter writeList(List<?> values) {
    writeInt(values.size());
    values.forEach(this::write);
    return this;
  }

  /**
   * Writes a {@link Part}, a string, an array of bytes, ints, floats or doubles, or a {@code
   * float[][]}. A part that is written twice is stored once, and read back as one object.
   */
  public PartWriter write(Object value) {
    if (value instanceof Part part) {
      writePart(part);
    } else if (value instanceof String text) {
      byte[] bytes = text.getBytes(UTF_8);
      array(Tag.STRING, bytes.length, 1).put(bytes);
    } else if (value instanceof byte[] bytes) {
      array(Tag.BYTES, bytes.length, 1).put(bytes);
    } else if (value instanceof int[] ints) {
      array(Tag.INTS, ints.length, Integer.BYTES).asIntBuffer().put(ints);
    } else if (value instanceof float[] floats) {
      array(Tag.FLOATS, floats.length, Float.BYTES).asFloatBuffer().put(floats);
    } else if (value instanceof double[] doubles) {
      array(Tag.DOUBLES, doubles.length, Double.BYTES).asDoubleBuffer().put(doubles);
    } else if (value instanceof float[][] rows) {
      tag(Tag.MATRIX).writeList(Arrays.asList(rows));
    } else {
      throw new IllegalArgumentException(
          value.getClass().getName() + " cannot be saved, as it does not implement Part");
    }
    return this;
  }

  private void writePart(Part part) {
    Integer earlier = written.get(part);
    if (earlier != null) {
      tag(Tag.EARLIER).writeInt(earlier);
      return;
    }
    part.save(tag(Tag.PART).write(part.partName()));
    written.put(part, objects++);
  }

  private PartWriter tag(Tag tag) {
    room(1).put(tag.code());
    return this;
  }

  /** Writes an array's heading, and returns the room for its elements. */
  private ByteBuffer array(Tag tag, int length, int width) {
    tag(tag).writeInt(length);
    ByteBuffer elements = room((long) length * width).slice().order(ByteOrder.LITTLE_ENDIAN);
    buffer.position(buffer.position() + length * width);
    return elements;
  }

  private ByteBuffer room(long bytes) {
    long needed = buffer.position() + bytes;
    if (needed > ModelFile.MOST_BYTES) {
      throw new IllegalArgumentException("the model is larger than a model file's limit of 1 GiB");
    }
    if (needed > buffer.capacity()) {
      int capacity = (int) Math.min(ModelFile.MOST_BYTES, needed + needed / 2);
      buffer = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(buffer.flip());
    }
    return buffer;
  }

  byte[] toBytes() {
    return Arrays.copyOf(buffer.array(), buffer.position());
  }
}
