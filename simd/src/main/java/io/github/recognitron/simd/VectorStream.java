package io.github.recognitron.simd;

import io.github.recognitron.core.kernel.StreamCells;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** One frame of the stream recogniser. No cell waits for another, so all templates go at once. */
final class VectorStream {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  private VectorStream() {}

  static void advance(StreamCells cells) {
    float[] costs = cells.costs;
    float[] totals = cells.totals;
    float[] frames = cells.frames;
    // One formula serves both algebras: a ⊗ b = max(a + s b, b), with s = 1 for sums and 0 for
    // maxima, since no value is negative. A branch here would make JDK 17 box the vectors.
    FloatVector share = FloatVector.broadcast(FLOATS, cells.bottleneck ? 0 : 1);
    for (int e = StreamCells.FIRST; e < costs.length; e += FLOATS.length()) {
      FloatVector cost = FloatVector.fromArray(FLOATS, costs, e);
      FloatVector equal = FloatVector.fromArray(FLOATS, totals, e - 1);
      FloatVector equalFrames = FloatVector.fromArray(FLOATS, frames, e - 1);
      FloatVector skipped = FloatVector.fromArray(FLOATS, costs, e - 1).add(cells.fastPenalty);
      FloatVector fast = skipped.fma(share, FloatVector.fromArray(FLOATS, totals, e - 2));
      fast = fast.blend(skipped, fast.lt(skipped));
      VectorMask<Float> faster = fast.lt(equal);
      FloatVector best = equal.blend(fast, faster);
      FloatVector held = FloatVector.fromArray(FLOATS, cells.held, e);
      VectorMask<Float> slower = held.lt(best);
      FloatVector total = cost.fma(share, best.blend(held, slower));
      total.blend(cost, total.lt(cost)).intoArray(cells.next, e);
      equalFrames
          .blend(FloatVector.fromArray(FLOATS, frames, e - 2), faster)
          .blend(FloatVector.fromArray(FLOATS, cells.heldFrames, e), slower)
          .add(1)
          .intoArray(cells.nextFrames, e);
      FloatVector repeated = cost.add(cells.slowPenalty);
      FloatVector waiting = repeated.fma(share, equal);
      waiting.blend(repeated, waiting.lt(repeated)).intoArray(cells.held, e);
      equalFrames.add(1).intoArray(cells.heldFrames, e);
    }
  }
}
