package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.BasisOperator;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.operators.speech.SpeechFrames;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.recall.segments.FrameStates;
import io.github.recognitron.recall.segments.OrderStage;
import io.github.recognitron.recall.segments.Segmenter;
import io.github.recognitron.recall.segments.Take;
import java.util.List;
import java.util.Set;

/**
 * Cuts continuous speech into timed phones: a {@link Segmenter} over {@link SpeechFrames}. It
 * learns the speakers and the room that it is trained on, and has no "unknown".
 */
public final class PhonemeRecognizer implements Recognizer<Audio, List<ScoredSegment>> {
  /** The stages that follow the recall of each frame. */
  public enum Refinement {
    /** The second recall, from the neighbours' similarities. */
    CONTEXT,
    /** The Max-Product pass over durations and phone order. */
    ORDER
  }

  private static final double RATE = FrameCutter.FRAMES_PER_SECOND;

  /** Copies in other voices are added until there are about so many frames. */
  private static final int ENOUGH_FRAMES = 500_000;

  private static final NetTrainer NET = NetTrainer.defaults().withNoise(0.45).withDropout(0.13);
  private static final SegmenterTrainer TRAINER =
      new SegmenterTrainer(
          6,
          NET.withUnits(416).withPasses(40).withNoise(0.33),
          NET.withUnits(384).withPasses(10).withNoise(0.3).withDropout(0.12).withCommonScale(),
          List.of(-6, -3, 3, 6),
          List.of(OrderStage.Weights.SPEECH),
          Integer.MAX_VALUE);

  private final List<String> phones;
  private final SpeechFrames frames;
  private final Segmenter stages;

  private PhonemeRecognizer(List<String> phones, SpeechFrames frames, Segmenter stages) {
    Require.that(stages.order().labelCount() == phones.size(), "the stages have other phones");
    this.phones = phones;
    this.frames = frames;
    this.stages = stages;
  }

  static PhonemeRecognizer train(List<Utterance> utterances, Job job) {
    Require.that(!utterances.isEmpty(), "there are no utterances to learn from");
    int count = utterances.size();
    FrameStates states =
        FrameStates.of(utterances.stream().flatMap(u -> u.segments().stream()), RATE);
    SpeechFrames frames = SpeechFrames.fit(utterances, job);
    int total = utterances.stream().mapToInt(u -> FrameCutter.frameCount(u.audio())).sum();
    Require.that(total > 0, "the recordings are empty");
    int voices = Math.max(1, Math.min(SpeechFrames.VOICES.size(), ENOUGH_FRAMES / total));
    List<Take> takes =
        job.map(
            voices * count,
            i -> {
              SpeechFrames.Voice voice = SpeechFrames.VOICES.get(i / count);
              Utterance said = utterances.get(i % count);
              List<float[]> patterns = frames.patterns(said.audio(), voice);
              int[] truth =
                  states.ofFrames(
                      said.segments(), patterns.size(), RATE * voice.stretch(), patterns.size());
              return new Take(patterns, truth, i % count, voice.stretch());
            });
    BasisOperator operator = frames.operator();
    SegmenterTrainer.realign(NET.withUnits(192).withPasses(8), operator, states, takes, job);
    return new PhonemeRecognizer(
        states.labels(), frames, TRAINER.train(operator, states, takes, job));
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

  /**
   * Recognises with only some of the later stages, to see what each adds. Probabilities are
   * calibrated only with them all.
   */
  public List<ScoredSegment> recognize(Audio audio, Set<Refinement> refinements) {
    List<float[]> patterns = encode(audio);
    boolean inContext = refinements.contains(Refinement.CONTEXT);
    boolean inOrder = refinements.contains(Refinement.ORDER);
    return stages.spans(patterns, inContext, inOrder).stream()
        .map(
            span ->
                new ScoredSegment(
                    Math.max(0, ((double) span.from() - 0.5) / RATE),
                    span.to() == patterns.size()
                        ? audio.seconds()
                        : ((double) span.to() - 0.5) / RATE,
                    phones.get(span.label()),
                    inContext && inOrder ? stages.odds().probability(span) : span.share()))
        .toList();
  }

  /** Returns the pattern of each frame, 100 a second, for {@link #frameEngine}. */
  public List<float[]> encode(Audio audio) {
    return frames.patterns(audio);
  }

  /** Runs the context stage on what {@link #frameEngine} made of consecutive frames. */
  public List<Recall<float[]>> recallInContext(List<Recall<float[]>> frames) {
    return stages.context().recall(frames, contextEngine());
  }

  /**
   * Returns the engine that recalls a frame from its pattern, as a phone's start, middle or end.
   */
  public RecallEngine<float[]> frameEngine() {
    return stages.frameEngine();
  }

  /** Returns the engine that recalls a frame from its neighbours' similarities. */
  public RecallEngine<float[]> contextEngine() {
    return stages.contextEngine();
  }

  @Override
  public String partName() {
    return "phonemes";
  }

  @Override
  public void save(PartWriter out) {
    frames.save(out.writeList(phones));
    stages.save(out);
  }

  static PhonemeRecognizer read(PartReader in) {
    return new PhonemeRecognizer(
        in.readList(String.class), SpeechFrames.read(in), Segmenter.read(in));
  }
}
