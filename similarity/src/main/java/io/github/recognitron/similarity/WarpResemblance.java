package io.github.recognitron.similarity;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import java.util.List;

/**
 * The kernel exp(−d / width) of a warping distance d. It is not quite positive definite, so least
 * squares over it may need a larger penalty than usual.
 */
public record WarpResemblance(TimeWarp warp, double width) implements Resemblance<Sequence>, Part {
  /** Beyond this the kernel is so small that its products would be slow denormal numbers. */
  private static final float FARTHEST = 40;

  public WarpResemblance {
    Require.that(width > 0, "the width must be positive, not %s", width);
  }

  @Override
  public FeatureMap<Sequence> to(List<Sequence> landmarks) {
    FeatureMap<Sequence> distances = warp.toEach(landmarks);
    return query -> {
      float[] values = distances.features(query);
      for (int i = 0; i < values.length; i++) {
        values[i] = -Math.min(FARTHEST, (float) (values[i] / width));
      }
      Kernels.chosen().exp(values);
      return values;
    };
  }

  @Override
  public String partName() {
    return "warp-resemblance";
  }

  @Override
  public void save(PartWriter out) {
    out.write(warp).writeDouble(width);
  }
}
