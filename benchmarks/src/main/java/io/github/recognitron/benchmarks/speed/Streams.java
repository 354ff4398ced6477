package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.recall.machine.StreamRecognizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Max-Product matching of templates in a stream. The answer is each one's last cost and length. */
record Streams(List<float[][]> templates, List<float[]> frames) {
  private static final int CHANNELS = 26;
  private static final double SPEED_FACTOR = 0.8;

  static Streams random() {
    Noise noise = new Noise();
    return new Streams(
        noise.sequences(30, 38, 52, CHANNELS),
        List.of(noise.matrix(Workspace.size(1000), CHANNELS)));
  }

  Work<?> ours() {
    StreamRecognizer matcher =
        StreamRecognizer.maxProduct(
            templates.stream().map(Sequence::ofFrames).toList(), SPEED_FACTOR, SPEED_FACTOR);
    return new Work<>(
        () -> {
          matcher.reset();
          frames.forEach(matcher::step);
          return IntStream.range(0, matcher.size());
        },
        all ->
            all.mapToObj(t -> new double[] {matcher.cost(t), matcher.duration(t)})
                .flatMapToDouble(DoubleStream::of)
                .toArray());
  }

  Work<?> scalar() {
    return new Work<>(
        () -> {
          List<ScalarMatch> matches = templates.stream().map(ScalarMatch::new).toList();
          for (float[] frame : frames) {
            for (ScalarMatch match : matches) {
              match.step(frame);
            }
          }
          return matches;
        },
        matches -> matches.stream().flatMapToDouble(ScalarMatch::answer).toArray());
  }

  /** The recurrence as one would first write it. Cells 0 and 1 come before the template. */
  private static final class ScalarMatch {
    private static final float PENALTY = (float) -Math.log(SPEED_FACTOR);

    private final float[][] template;
    private final float[] costs;
    private final float[] totals;
    private final float[] held;
    private final int[] lengths;
    private final int[] heldLengths;

    ScalarMatch(float[][] template) {
      this.template = template;
      costs = new float[template.length + 2];
      totals = new float[costs.length];
      Arrays.fill(totals, Float.POSITIVE_INFINITY);
      held = totals.clone();
      totals[1] = 0;
      lengths = new int[costs.length];
      heldLengths = new int[costs.length];
    }

    void step(float[] frame) {
      for (int e = 2; e < costs.length; e++) {
        float[] own = template[e - 2];
        float sum = 0;
        for (int c = 0; c < frame.length; c++) {
          float gap = frame[c] - own[c];
          sum += gap * gap;
        }
        costs[e] = (float) Math.sqrt(sum);
      }
      for (int e = costs.length - 1; e >= 2; e--) {
        float best = totals[e - 1];
        int length = lengths[e - 1];
        float fast = totals[e - 2] + (costs[e - 1] + PENALTY);
        if (fast < best) {
          best = fast;
          length = lengths[e - 2];
        }
        if (held[e] < best) {
          best = held[e];
          length = heldLengths[e];
        }
        held[e] = totals[e - 1] + (costs[e] + PENALTY);
        heldLengths[e] = lengths[e - 1] + 1;
        totals[e] = best + costs[e];
        lengths[e] = length + 1;
      }
    }

    DoubleStream answer() {
      return DoubleStream.of(totals[costs.length - 1], lengths[costs.length - 1]);
    }
  }
}
