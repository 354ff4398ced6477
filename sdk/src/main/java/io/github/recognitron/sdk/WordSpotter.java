package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.recall.machine.StreamRecognizer;
import io.github.recognitron.sdk.EventFinder.Confirmation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;

/**
 * Spots the words of a {@link WordRecognizer} in live audio, each within 300 ms of its end. It
 * follows the stream's steady noise and loudness. Only a sound that resembles a word, or a change
 * in the noise, makes it allocate.
 */
public final class WordSpotter implements Spotter {
  /** Candidates are sought in what lies within 35 dB of the recent peak. */
  static final float FLOOR = 3e-4f;

  private static final int MOST_TAKES_A_WORD = 12;
  private static final double SPEED_PENALTY = 0.8;
  private static final EventFinder.Timing TIMING =
      new EventFinder.Timing(FrameCutter.FRAMES_PER_SECOND, 6, 20);

  /** A match that costs more than this for each frame is not worth the recogniser's time. */
  private static final double WORST_COST = 1.2;

  /** A word's peak must stand so many times above the noise. */
  private static final double LEAST_RISE = 2;

  /**
   * The recent peak falls by this factor each frame, 9 dB a second, down to so far above the noise.
   */
  private static final double PEAK_DECAY = 0.98;

  private static final int CLICK_FRAMES = 3;

  private static final double QUIETEST_PEAK = 30;

  /** The templates are fitted to the noise again when it has moved by so many nats. */
  private static final double DRIFT = 0.7;

  private static final int FRAMES_BETWEEN_FITS = 25;

  private final List<Sequence> takes;
  private final ObjDoubleConsumer<Sequence> observer;
  private final WordJudge judge;
  private final NoiseTracker tracker;
  private final StreamFeatures streamFeatures;
  private final StreamFeatures takeFeatures;
  private final StreamRecognizer matcher;
  private final EventFinder finder;
  private final FrameCutter cutter;
  private final float[][] recent;
  private final float[] silence;
  private final float[] floor;
  private final float[] wantedFloor;
  private final float[] takeFloor;
  private double peak;

  /** The observer is shown each candidate's frames and cost. */
  @SuppressWarnings("NullAway") // The method references are not called before construction ends.
  WordSpotter(
      WordRecognizer model, int rate, Listener listener, ObjDoubleConsumer<Sequence> observer) {
    int bands = model.bands().count();
    List<Example<Sequence>> chosen = model.keptOfEach(MOST_TAKES_A_WORD);
    this.observer = observer;
    takes = chosen.stream().map(Example::input).toList();
    judge = new WordJudge(model, chosen);
    tracker = new NoiseTracker(bands);
    streamFeatures = new StreamFeatures(takes);
    takeFeatures = new StreamFeatures(takes);
    silence = new float[bands];
    floor = new float[bands];
    wantedFloor = new float[bands];
    takeFloor = new float[bands];
    Arrays.fill(takeFloor, FLOOR);
    recent =
        new float
            [2 * takes.stream().mapToInt(Sequence::length).max().orElse(0) + TIMING.settle() + 1]
            [bands];
    matcher = StreamRecognizer.maxProduct(templates(), SPEED_PENALTY, SPEED_PENALTY);
    finder = new EventFinder(matcher, this::confirm, TIMING, listener);
    cutter = model.bands().stream(rate, this::step);
  }

  /** Takes the next samples; full scale is ±1. One that is not finite counts as 0. */
  public void accept(float[] samples) {
    accept(samples, 0, samples.length);
  }

  /** Takes the next {@code count} samples, from {@code offset} on. */
  public void accept(float[] samples, int offset, int count) {
    cutter.accept(samples, offset, count);
  }

  void acceptAll(Audio audio) {
    cutter.acceptAll(audio);
    flush();
  }

  @Override
  public void flush() {
    cutter.flush();
    finder.flush();
    reset();
  }

  @Override
  public void reset() {
    cutter.reset();
    finder.reset();
    tracker.reset();
    judge.reset();
    peak = 0;
  }

  private void step(float[] powers) {
    long frame = finder.frames();
    System.arraycopy(powers, 0, recent[(int) (frame % recent.length)], 0, powers.length);
    tracker.add(powers);
    float[] noise = tracker.noise();
    // Until there has been time for a pause, the quietest sound so far may be a word.
    float trust = frame < FRAMES_BETWEEN_FITS ? 0 : 1;
    double quietest =
        Math.max(Float.MIN_NORMAL / FLOOR, trust * QUIETEST_PEAK * Endpoints.loudness(noise));
    peak = Math.max(Math.max(PEAK_DECAY * peak, quietest), sustained(frame));
    for (int band = 0; band < floor.length; band++) {
      floor[band] = trust * noise[band] + (float) (FLOOR * peak);
      wantedFloor[band] = (float) ((trust * noise[band] + floor[band]) / peak);
    }
    if (frame == 0) {
      streamFeatures.restart(silence, floor);
    }
    if (frame == 0
        || (frame % FRAMES_BETWEEN_FITS == 0
            && WordJudge.mismatch(takeFloor, wantedFloor, 0) > DRIFT)) {
      System.arraycopy(wantedFloor, 0, takeFloor, 0, takeFloor.length);
      matcher.replaceTemplates(templates());
    }
    finder.step(streamFeatures.next(powers, floor));
  }

  /** Returns the loudness that the last frames have all reached: a click has none. */
  private double sustained(long frame) {
    double least = Double.MAX_VALUE;
    for (long t = Math.max(0, frame - CLICK_FRAMES); t <= frame; t++) {
      least = Math.min(least, loudness(t));
    }
    return frame < CLICK_FRAMES ? 0 : least;
  }

  private double loudness(long frame) {
    return Endpoints.loudness(recent[(int) (frame % recent.length)]);
  }

  private List<Sequence> templates() {
    return takes.stream().map(take -> takeFeatures.of(take, takeFloor)).toList();
  }

  private Optional<Confirmation> confirm(long start, long end, double cost) {
    double noiseLevel = Endpoints.loudness(tracker.noise());
    double loudest = 0;
    for (long frame = start; frame < end; frame++) {
      loudest = Math.max(loudest, loudness(frame));
    }
    if (cost > WORST_COST || loudest <= LEAST_RISE * noiseLevel) {
      return Optional.empty();
    }

    float[][] frames = new float[(int) (end - start)][];
    Arrays.setAll(frames, t -> recent[(int) ((start + t) % recent.length)]);
    Sequence word = Endpoints.cleaned(frames, tracker.noise());
    observer.accept(word, cost);
    float[] noise = tracker.noise().clone();
    for (int band = 0; band < noise.length; band++) {
      noise[band] = (float) (noise[band] / (loudest - noiseLevel));
    }
    return judge.confirm(word, noise);
  }
}
