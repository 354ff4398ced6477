package io.github.recognitron.sdk;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Tree;
import io.github.recognitron.operators.audio.Contour;
import io.github.recognitron.operators.audio.FrameCutter;
import io.github.recognitron.trees.TreeDistance;
import io.github.recognitron.trees.prosody.HoughSegmenter;
import io.github.recognitron.trees.prosody.Melody;
import io.github.recognitron.trees.prosody.SentenceTrees;
import io.github.recognitron.trees.prosody.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Turns a spoken sentence into a tree: sound to a contour, the contour to straight strokes, and the
 * strokes to a tree, which {@link TreeDistance} compares. Immutable.
 *
 * @param trees its step is also how far a point of the contour may lie from its stroke
 * @param seed of the Hough transform's draws
 */
public record Prosody(Contour contour, SentenceTrees trees, long seed) {
  private static final double FRAME_SECONDS = 1.0 / FrameCutter.FRAMES_PER_SECOND;
  private static final double STEP_SEMITONES = 2;
  private static final double STEP_DECIBELS = 4;
  private static final int CHUNK = 1 << 13;

  /** Returns the default trees of a contour, with seed 0. */
  public static Prosody of(Contour contour) {
    return new Prosody(
        contour, SentenceTrees.of(contour == Contour.PITCH ? STEP_SEMITONES : STEP_DECIBELS), 0);
  }

  /** Returns this with trees of just these branches. */
  public Prosody withBranches(Set<SentenceTrees.Branch> branches) {
    return new Prosody(
        contour, new SentenceTrees(trees.step(), trees.thresholds(), branches), seed);
  }

  /** Returns this with other ratios γ between the levels of phrases. */
  public Prosody withThresholds(List<Double> thresholds) {
    return new Prosody(
        contour, new SentenceTrees(trees.step(), thresholds, trees.branches()), seed);
  }

  /** Returns this with another seed. */
  public Prosody withSeed(long seed) {
    return new Prosody(contour, trees, seed);
  }

  /** Analyses a whole recording of one sentence. */
  public Melody analyse(Audio audio) {
    Listener listener = listen(audio.rate());
    for (int from = 0; from < audio.length(); from += CHUNK) {
      float[] chunk = audio.samples(from, Math.min(audio.length(), from + CHUNK));
      listener.accept(chunk, 0, chunk.length);
    }
    return listener.finish();
  }

  /** Starts to listen to a stream of so many samples a second. */
  public Listener listen(int rate) {
    return new Listener(this, rate);
  }

  /**
   * Takes sentences in chunks, whose size changes nothing. It keeps the contour of the current
   * sentence, and none of its sound. Not safe to share between threads.
   */
  public static final class Listener {
    private final SentenceTrees trees;
    private final List<Stroke> strokes = new ArrayList<>();
    private final HoughSegmenter segmenter;
    private final Contour.Tracker tracker;
    private DoubleStream.Builder values = DoubleStream.builder();

    private Listener(Prosody prosody, int rate) {
      trees = prosody.trees();
      segmenter = new HoughSegmenter(FRAME_SECONDS, trees.step(), prosody.seed(), strokes::add);
      tracker = prosody.contour().tracker(rate, segmenter.andThen(value -> values.add(value)));
    }

    /** Takes the next {@code count} samples, from {@code offset} on. */
    public void accept(float[] chunk, int offset, int count) {
      tracker.accept(chunk, offset, count);
    }

    /** Returns the tree of the strokes so far, which lag about a second behind the sound. */
    public Tree treeSoFar() {
      return trees.tree(strokes);
    }

    /** Ends the sentence and returns it. What is heard next begins another. */
    public Melody finish() {
      tracker.flush();
      segmenter.flush();
      Melody melody = Melody.of(values.build().toArray(), FRAME_SECONDS, strokes, trees);
      values = DoubleStream.builder();
      strokes.clear();
      return melody;
    }
  }
}
