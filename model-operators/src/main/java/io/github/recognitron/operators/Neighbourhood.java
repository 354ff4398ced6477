package io.github.recognitron.operators;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;

/**
 * Cuts the pattern around one frame of a sequence, as slots of three frames (Suzuki, 3.11), laid
 * out for {@link Basis#slots}. Beyond either end of the sequence, the end frame repeats.
 */
public final class Neighbourhood implements Part {
  private static final int FARTHEST = 1 << 16;

  private final int[] centres;
  private final int gap;

  private Neighbourhood(int[] centres, int gap) {
    Require.that(gap > 0 && gap <= FARTHEST, "the gap must be from 1 to %d, not %d", FARTHEST, gap);
    Require.that(centres.length > 0, "a neighbourhood needs at least one slot");
    for (int centre : centres) {
      Require.that(centre >= -FARTHEST && centre <= FARTHEST, "a slot is %d frames away", centre);
    }
    this.centres = centres;
    this.gap = gap;
  }

  /** Returns the paper's two past and two future points, {@code gap} frames apart (3.5-3.8). */
  public static Neighbourhood triphone(int gap) {
    return of(gap, -gap, 0, gap);
  }

  /** Returns slots at the given offsets, each of its centre and the frames {@code gap} from it. */
  public static Neighbourhood of(int gap, int... centres) {
    return new Neighbourhood(centres.clone(), gap);
  }

  /** Returns the pattern around the frame. */
  public float[] around(Sequence sequence, int frame) {
    int channels = sequence.channels();
    int last = sequence.length() - 1;
    float[] pattern = new float[3 * centres.length * channels];
    for (int point = 0; point < 3 * centres.length; point++) {
      int at = frame + centres[point / 3] + (point % 3 - 1) * gap;
      sequence.copyFrame(Math.max(0, Math.min(last, at)), pattern, point * channels);
    }
    return pattern;
  }

  @Override
  public String partName() {
    return "neighbourhood";
  }

  @Override
  public void save(PartWriter out) {
    out.write(centres).writeInt(gap);
  }

  static Neighbourhood read(PartReader in) {
    return new Neighbourhood(in.read(int[].class), in.readInt());
  }
}
