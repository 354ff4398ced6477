package io.github.recognitron.core.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;

/**
 * Reads what a {@link PartWriter} wrote. Lengths are checked against what is left of the file
 * before memory is taken. Any runtime exception while reading marks the file as invalid.
 */
public final class PartReader {
  private static final int DEEPEST = 64;

  private final ByteBuffer buffer;
  private final int version;
  private final List<Iterable<PartCatalog>> catalogs;
  private final List<Object> parts = new ArrayList<>();
  private int depth;

  /** Looks in the given catalogs first, and searches the class path only as far as it must. */
  PartReader(byte[] bytes, int version, List<PartCatalog> own) {
    this.version = version;
    this.buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    this.catalogs =
        List.of(own, ServiceLoader.load(PartCatalog.class, PartCatalog.class.getClassLoader()));
  }

  /** Returns the format version of the file, which says what fields the library's parts have. */
  public int version() {
    return version;
  }

  /** Reads an int. */
  public int readInt() {
    return take(1, Integer.BYTES).getInt();
  }

  /** Reads a long. */
  public long readLong() {
    return take(1, Long.BYTES).getLong();
  }

  /** Reads a double. */
  public double readDouble() {
    return Double.longBitsToDouble(readLong());
  }

  /** Reads a boolean. */
  public boolean readBoolean() {
    return readInt() != 0;
  }

  /** Reads a constant of the given type. */
  public <E extends Enum<E>> E readEnum(Class<E> type) {
    return Enum.valueOf(type, read(String.class));
  }

  /** Reads a list whose elements are of the given type. */
  public <T> List<T> readList(Class<? super T> type) {
    int size = readInt();
    checkRoom(size, 1);
    List<T> values = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      values.add(read(type));
    }
    return List.copyOf(values);
  }

  /** Reads a part, string or array of the given type. Its type arguments are not checked. */
  @SuppressWarnings("unchecked")
  public <T> T read(Class<? super T> type) {
    if (++depth > DEEPEST) {
      throw new IllegalArgumentException("parts are nested more than " + DEEPEST + " deep");
    }
    Object value = readTagged();
    depth--;
    if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "it holds a %s where a %s is needed",
              value.getClass().getSimpleName(),
              type.getSimpleName()));
    }
    return (T) value;
  }

  private Object readTagged() {
    return switch (Tag.BY_CODE.get(take(1, 1).get())) {
      case EARLIER -> parts.get(readInt());
      case PART -> readPart(read(String.class));
      case STRING -> UTF_8.decode(take(readInt(), 1)).toString();
      case BYTES -> {
        ByteBuffer stored = take(readInt(), 1);
        byte[] bytes = new byte[stored.remaining()];
        stored.get(bytes);
        yield bytes;
      }
      case INTS -> {
        var stored = take(readInt(), Integer.BYTES).asIntBuffer();
        int[] ints = new int[stored.remaining()];
        stored.get(ints);
        yield ints;
      }
      case FLOATS -> {
        var stored = take(readInt(), Float.BYTES).asFloatBuffer();
        float[] floats = new float[stored.remaining()];
        stored.get(floats);
        yield floats;
      }
      case DOUBLES -> {
        var stored = take(readInt(), Double.BYTES).asDoubleBuffer();
        double[] doubles = new double[stored.remaining()];
        stored.get(doubles);
        yield doubles;
      }
      case MATRIX -> readList(float[].class).toArray(new float[0][]);
    };
  }

  private Object readPart(String name) {
    for (Iterable<PartCatalog> source : catalogs) {
      for (PartCatalog catalog : source) {
        Object part = catalog.read(name, this);
        if (part != null) {
          parts.add(part);
          return part;
        }
      }
    }
    throw new IllegalArgumentException(
        "no catalog on the class path knows the part '" + name + "'");
  }

  private ByteBuffer take(int count, int width) {
    checkRoom(count, width);
    ByteBuffer taken = buffer.slice().limit(count * width);
    buffer.position(buffer.position() + count * width);
    return taken.order(ByteOrder.LITTLE_ENDIAN);
  }

  private void checkRoom(int count, int width) {
    if (count < 0 || (long) count * width > buffer.remaining()) {
      throw new IllegalArgumentException("a field runs past the end of the content");
    }
  }

  boolean isFinished() {
    return !buffer.hasRemaining();
  }
}
