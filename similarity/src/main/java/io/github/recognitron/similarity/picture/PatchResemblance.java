package io.github.recognitron.similarity.picture;

import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.Resemblance;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * The kernel exp(−d / width), where d is the least {@link PatchWarp} over several poses. A pattern
 * holds its poses one after another. The kernel is not quite positive definite.
 *
 * @param partners for each pose, that of the other pattern to compare it with; they must pair up
 */
public record PatchResemblance(PatchWarp warp, List<Integer> partners, double width)
    implements Resemblance<float[]>, Part {
  public PatchResemblance {
    Require.that(width > 0, "the width must be positive, not %s", width);
    Require.that(!partners.isEmpty(), "there are no poses");
    for (int pose = 0; pose < partners.size(); pose++) {
      int partner = partners.get(pose);
      Require.that(
          partner >= 0 && partner < partners.size() && partners.get(partner) == pose,
          "the poses %s do not pair up",
          partners);
    }
    partners = List.copyOf(partners);
  }

  @Override
  public FeatureMap<float[]> to(List<float[]> landmarks) {
    List<FeatureMap<float[]>> distances =
        partners.stream()
            .map(partner -> warp.toEach(landmarks.stream().map(one -> pose(one, partner)).toList()))
            .toList();
    return query -> {
      float[] values = new float[landmarks.size()];
      for (int pose = 0; pose < distances.size(); pose++) {
        float[] apart = distances.get(pose).features(pose(query, pose));
        for (int i = 0; i < values.length; i++) {
          values[i] = Math.max(values[i], (float) Math.exp(-apart[i] / width));
        }
      }
      return values;
    };
  }

  private float[] pose(float[] pattern, int pose) {
    int length = pattern.length / partners.size();
    return Arrays.copyOfRange(pattern, pose * length, (pose + 1) * length);
  }

  @Override
  public String partName() {
    return "patch-resemblance";
  }

  @Override
  public void save(PartWriter out) {
    out.write(warp)
        .write(partners.stream().mapToInt(Integer::intValue).toArray())
        .writeDouble(width);
  }

  /** Reads what {@link #save} wrote. */
  public static PatchResemblance read(PartReader in) {
    return new PatchResemblance(
        in.read(PatchWarp.class),
        Arrays.stream(in.<int[]>read(int[].class)).boxed().toList(),
        in.readDouble());
  }
}
