package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.recall.ContextStage;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Cuts continuous speech into timed phones.
 *
 * <p>Each frame is recalled as the start, middle or end of some phone, from the cepstra around it.
 * A context stage recalls it again from what its neighbours were taken for, and adds its evidence.
 * A Max-Product pass then finds the best path, given how long phones last and how they follow each
 * other. It learns the speakers and the room that it is trained on, and has no "unknown".
 */
public final class PhonemeRecognizer implements Recognizer<Audio, List<ScoredSegment>> {
  /** The stages that follow the recall of each frame. */
  public enum Refinement {
    /** The second recall, from the neighbours' similarities. */
    CONTEXT,
    /** The Max-Product pass over durations and phone order. */
    ORDER
  }

  /** What a state that the rough classifier shut out is taken to have. */
  static final double LEAST_SIMILARITY = 1e-6;

  /** How much the sound counts for, beside durations and the order of phones. */
  private static final double EVIDENCE_WEIGHT = 1.4;

  /** Long audio is recalled so many frames at a time, to bound the memory. */
  private static final int BLOCK = 2048;

  private final List<String> phones;
  private final SpeechFrames frames;
  private final RecallEngine<float[]> frameEngine;
  private final ContextStage context;
  private final RecallEngine<float[]> contextEngine;
  private final PhoneOrder order;

  PhonemeRecognizer(
      List<String> phones,
      SpeechFrames frames,
      RecallEngine<float[]> frameEngine,
      ContextStage context,
      RecallEngine<float[]> contextEngine,
      PhoneOrder order) {
    int states = PhoneStates.PER_PHONE * phones.size();
    Require.that(
        frameEngine.categories().size() == states
            && contextEngine.categories().size() == states
            && order.phoneCount() == phones.size(),
        "the stages disagree about the number of phones");
    this.phones = phones;
    this.frames = frames;
    this.frameEngine = frameEngine;
    this.context = context;
    this.contextEngine = contextEngine;
    this.order = order;
  }

  @Override
  public List<String> labels() {
    return phones;
  }

  /** Returns segments that cover the audio from end to end; none if it is empty. */
  @Override
  public List<ScoredSegment> recognize(Audio audio) {
    return recognize(audio, Set.of(Refinement.values()));
  }

  /** Recognises with only some of the later stages, to see what each adds. */
  public List<ScoredSegment> recognize(Audio audio, Set<Refinement> refinements) {
    List<float[]> patterns = encode(audio);
    float[][] probabilities = new float[patterns.size()][];
    int[] best = new int[patterns.size()];

    PhoneOrder.Pass pass = order.start();
    for (int from = 0; from < patterns.size(); from += BLOCK) {
      int to = Math.min(patterns.size(), from + BLOCK);
      int lead = Math.min(from, context.reach());
      List<Recall<float[]>> first =
          frameEngine.recallAll(
              patterns.subList(from - lead, Math.min(patterns.size(), to + context.reach())));
      List<Recall<float[]>> second =
          refinements.contains(Refinement.CONTEXT) ? recallInContext(first) : first;
      for (int t = from; t < to; t++) {
        double[] evidence = together(first.get(t - from + lead), second.get(t - from + lead));
        double[] byPhone = byPhone(evidence);
        probabilities[t] = Vectors.narrow(byPhone);
        best[t] = Vectors.argMax(byPhone);
        if (refinements.contains(Refinement.ORDER)) {
          Arrays.setAll(evidence, state -> EVIDENCE_WEIGHT * Math.log(evidence[state]));
          pass.step(evidence);
        }
      }
    }
    return segments(
        refinements.contains(Refinement.ORDER) ? pass.phones() : best, probabilities, audio);
  }

  /** Returns the geometric mean of two stages' evidence. */
  private static double[] together(Recall<float[]> first, Recall<float[]> second) {
    double[] evidence = first.evidence().toArray();
    for (int state = 0; state < evidence.length; state++) {
      evidence[state] =
          Math.sqrt(
              (evidence[state] + LEAST_SIMILARITY)
                  * (second.evidence().get(state) + LEAST_SIMILARITY));
    }
    return evidence;
  }

  private double[] byPhone(double[] evidence) {
    double total = 0;
    for (double value : evidence) {
      total += value;
    }
    double[] byPhone = new double[phones.size()];
    for (int state = 0; state < evidence.length; state++) {
      byPhone[state / PhoneStates.PER_PHONE] += evidence[state] / total;
    }
    return byPhone;
  }

  private List<ScoredSegment> segments(int[] path, float[][] probabilities, Audio audio) {
    List<ScoredSegment> segments = new ArrayList<>();
    double rate = FrameCutter.FRAMES_PER_SECOND;
    double sum = 0;
    for (int from = 0, t = 0; t < path.length; t++) {
      sum += probabilities[t][path[t]];
      if (t + 1 == path.length || path[t + 1] != path[t]) {
        double start = Math.max(0, (from - 0.5) / rate);
        double end = t + 1 == path.length ? audio.seconds() : (t + 0.5) / rate;
        segments.add(new ScoredSegment(start, end, phones.get(path[t]), sum / (t + 1 - from)));
        from = t + 1;
        sum = 0;
      }
    }
    return List.copyOf(segments);
  }

  /** Returns the pattern of each frame, 100 a second, for {@link #frameEngine}. */
  public List<float[]> encode(Audio audio) {
    return SpeechFrames.patterns(frames.cepstra(audio));
  }

  /** Runs the context stage on what {@link #frameEngine} made of consecutive frames. */
  public List<Recall<float[]>> recallInContext(List<Recall<float[]>> frames) {
    return context.recall(frames, contextEngine);
  }

  /**
   * Returns the engine that recalls a frame from its cepstra, as a phone's start, middle or end.
   */
  public RecallEngine<float[]> frameEngine() {
    return frameEngine;
  }

  /** Returns the engine that recalls a frame from its neighbours' similarities. */
  public RecallEngine<float[]> contextEngine() {
    return contextEngine;
  }

  @Override
  public String partName() {
    return "phonemes";
  }

  @Override
  public void save(PartWriter out) {
    frames.save(out.writeList(phones));
    order.save(out.write(frameEngine).write(context).write(contextEngine));
  }

  static PhonemeRecognizer read(PartReader in) {
    return new PhonemeRecognizer(
        in.readList(String.class),
        SpeechFrames.read(in),
        in.read(RecallEngine.class),
        in.read(ContextStage.class),
        in.read(RecallEngine.class),
        PhoneOrder.read(in));
  }
}
