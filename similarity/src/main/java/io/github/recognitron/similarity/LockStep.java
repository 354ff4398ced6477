package io.github.recognitron.similarity;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.stream.IntStream;

/**
 * The sum of the distances between frames of the same time, as far as the shorter sequence goes
 * (Suzuki, C.21). It is 0 from a sequence to any of its prefixes.
 */
public record LockStep(Distance<float[]> frames) implements Distance<Sequence>, Part {
  @Override
  public double between(Sequence first, Sequence second) {
    new SequenceSpace(first.channels()).check(second);
    return IntStream.range(0, Math.min(first.length(), second.length()))
        .mapToDouble(t -> frames.between(first.frame(t), second.frame(t)))
        .sum();
  }

  @Override
  public String partName() {
    return "lock-step";
  }

  @Override
  public void save(PartWriter out) {
    out.write(frames);
  }
}
