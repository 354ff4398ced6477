package io.github.recognitron.operators;

import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.stream.IntStream;

/** The operator on sequences that reduces each frame by an operator on vectors (Suzuki, C.14). */
public record FramewiseOperator(ModelOperator<float[]> frames)
    implements ModelOperator<Sequence>, Part {
  @Override
  public Sequence apply(Sequence pattern) {
    return pattern.length() == 0
        ? pattern
        : Sequence.ofFrames(
            IntStream.range(0, pattern.length())
                .mapToObj(t -> frames.apply(pattern.frame(t)))
                .toArray(float[][]::new));
  }

  @Override
  public String partName() {
    return "framewise-operator";
  }

  @Override
  public void save(PartWriter out) {
    out.write(frames);
  }
}
