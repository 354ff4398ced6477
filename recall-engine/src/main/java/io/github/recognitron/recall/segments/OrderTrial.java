package io.github.recognitron.recall.segments;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What an order stage made of held-out evidence, which both ranks it and calibrates it.
 *
 * @param wrong the labelled frames that got another label
 * @param spans those that have a labelled frame
 * @param right for each span, the share of its labelled frames that it has right
 */
public record OrderTrial(OrderStage order, long wrong, List<Span> spans, List<Double> right) {
  /** Decodes each take's evidence, with the lag that recognition will have. */
  public static OrderTrial of(
      OrderStage order, int lag, List<Take> takes, List<List<double[]>> evidence) {
    long wrong = 0;
    List<Span> judged = new ArrayList<>();
    List<Double> right = new ArrayList<>();
    for (int t = 0; t < takes.size(); t++) {
      List<Span> spans = new ArrayList<>();
      Span.Joiner joiner = new Span.Joiner(spans::add);
      OrderStage.Pass pass = order.start(lag, joiner);
      evidence.get(t).forEach(pass::step);
      pass.finish();
      joiner.finish();
      for (Span span : spans) {
        int[] truth =
            Arrays.stream(takes.get(t).states(), (int) span.from(), (int) span.to())
                .filter(state -> state != FrameStates.UNLABELLED)
                .toArray();
        long hits =
            Arrays.stream(truth).filter(s -> FrameStates.labelOf(s) == span.label()).count();
        wrong += truth.length - hits;
        if (truth.length > 0) {
          judged.add(span);
          right.add((double) hits / truth.length);
        }
      }
    }
    return new OrderTrial(order, wrong, judged, right);
  }

  /** Returns the calibration that these spans give. */
  public SpanOdds odds() {
    return SpanOdds.fit(spans, right.stream().mapToDouble(Double::doubleValue).toArray());
  }
}
