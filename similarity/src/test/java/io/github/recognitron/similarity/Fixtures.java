package io.github.recognitron.similarity;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.ModelFile;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A simple T, random patterns and a trip through a model file. */
final class Fixtures {
  static final ModelOperator<float[]> UNIT = new Unit();

  private Fixtures() {}

  /** Scales to length 1, which rounding makes only nearly idempotent. */
  private record Unit() implements ModelOperator<float[]>, Part {
    @Override
    public float[] apply(float[] pattern) {
      double[] wide = Vectors.widen(pattern);
      double length = Math.sqrt(Arrays.stream(wide).map(x -> x * x).sum());
      return length == 0
          ? pattern
          : Vectors.narrow(Arrays.stream(wide).map(x -> x / length).toArray());
    }

    @Override
    public String partName() {
      return "test.unit";
    }

    @Override
    public void save(PartWriter out) {}
  }

  static float[] v(double... values) {
    return Vectors.narrow(values);
  }

  static Categories<float[]> categories(float[]... prototypes) {
    return Categories.of(
        List.of("a", "b", "c", "d").subList(0, prototypes.length), List.of(prototypes));
  }

  static List<float[]> around(float[] centre, double spread, int count, Random random) {
    return Stream.generate(
            () ->
                v(
                    Arrays.stream(Vectors.widen(centre))
                        .map(x -> x + spread * random.nextGaussian())
                        .toArray()))
        .limit(count)
        .toList();
  }

  static <T extends Part> T reloaded(T part, Class<? super T> type) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ModelFile.save(part, bytes);
    return ModelFile.<T>load(
        new ByteArrayInputStream(bytes.toByteArray()),
        type,
        (name, in) -> name.equals("test.unit") ? UNIT : null);
  }
}
