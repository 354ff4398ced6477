package io.github.recognitron.similarity.picture;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.List;

/** The kernel exp(−d / width) of a {@link PatchWarp} d. It is not quite positive definite. */
public record PatchResemblance(PatchWarp warp, double width) implements Resemblance<float[]>, Part {
  public PatchResemblance {
    Require.that(width > 0, "the width must be positive, not %s", width);
  }

  @Override
  public FeatureMap<float[]> to(List<float[]> landmarks) {
    FeatureMap<float[]> distances = warp.toEach(landmarks);
    return query -> {
      float[] values = distances.features(query);
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) Math.exp(-values[i] / width);
      }
      return values;
    };
  }

  @Override
  public String partName() {
    return "patch-resemblance";
  }

  @Override
  public void save(PartWriter out) {
    out.write(warp).writeDouble(width);
  }
}
