package io.github.recognitron.trees.prosody;

import io.github.recognitron.core.Tree;
import java.util.List;

/** A spoken sentence as a contour, the strokes that it was cut into, and their tree. Immutable. */
public final class Melody {
  private final double[] contour;
  private final double frameSeconds;
  private final List<Stroke> strokes;
  private final Tree tree;

  private Melody(double[] contour, double frameSeconds, List<Stroke> strokes, SentenceTrees trees) {
    this.contour = contour.clone();
    this.frameSeconds = frameSeconds;
    this.strokes = List.copyOf(strokes);
    this.tree = trees.tree(strokes);
  }

  /** Copies a contour that has a value, or NaN, for each frame of so many seconds. */
  public static Melody of(
      double[] contour, double frameSeconds, List<Stroke> strokes, SentenceTrees trees) {
    return new Melody(contour, frameSeconds, strokes, trees);
  }

  /** Returns a copy of the contour. */
  public double[] contour() {
    return contour.clone();
  }

  /** Returns the time from one value of the contour to the next. */
  public double frameSeconds() {
    return frameSeconds;
  }

  /** Returns the strokes, in order of time. */
  public List<Stroke> strokes() {
    return strokes;
  }

  /** Returns the tree, which is empty if nothing was voiced. */
  public Tree tree() {
    return tree;
  }
}
