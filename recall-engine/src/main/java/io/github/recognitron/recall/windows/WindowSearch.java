package io.github.recognitron.recall.windows;

import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.recall.machine.OccurrencePicker;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds the stretches of a stream that are like some label's examples, each once. A frame takes
 * constant work, and memory stays flat. Not safe to share between threads.
 */
public final class WindowSearch {
  /** The score above which a window is as near as the label's own examples tend to be. */
  public static final double USUAL_THRESHOLD = 0.5;

  /** A window is tried every time that it has moved by this part of its length. */
  private static final int HOPS = 24;

  private static final double BY_LENGTH = 0.18;

  private final Sketcher sketcher;
  private final List<LabelWindows> labels;
  private final double threshold;
  private final int patience;
  private final int longest;
  private final OccurrencePicker picker;
  private double fit;

  /**
   * Starts a stream.
   *
   * @param examples those of each label, with every channel on a scale of about 1
   * @param threshold the score, from 0 to 1, that a window must pass
   */
  public WindowSearch(
      List<List<Sequence>> examples, double threshold, Consumer<OccurrencePicker.Occurrence> sink) {
    IntSummaryStatistics lengths =
        examples.stream().flatMap(List::stream).mapToInt(Sequence::length).summaryStatistics();
    Require.that(lengths.getCount() > 0 && lengths.getMin() > 0, "there is nothing to look for");
    this.threshold = threshold;
    longest = LabelWindows.longestFor(lengths.getMax());
    sketcher = new Sketcher(examples.get(0).get(0).channels(), lengths.getMin(), longest);
    labels = examples.stream().map(own -> new LabelWindows(own, sketcher)).toList();
    // A short gesture may be only the beginning of a longer one.
    patience = 2 + Math.max(lengths.getMin() / 3, (lengths.getMax() - lengths.getMin()) / 2);
    picker =
        new OccurrencePicker(
            patience,
            o ->
                sink.accept(
                    new OccurrencePicker.Occurrence(
                        o.start(),
                        o.end(),
                        o.category(),
                        o.score() / merit(1, (int) (o.end() - o.start())))));
  }

  /** Returns the most frames after its end at which an occurrence is reported. */
  public int patience() {
    return patience;
  }

  /** Tells whether a label's examples share a texture but no shape, as those of walking do. */
  public boolean isLasting(int label) {
    return labels.get(label).lasting;
  }

  /** Returns the most frames after its start at which an occurrence is reported. */
  public int reach() {
    return longest + patience;
  }

  /** Takes the next frame, and returns the best score of the windows that were last tried. */
  public double step(float[] frame) {
    sketcher.add(frame);
    tryWindows(true);
    picker.advance(sketcher.frames());
    return fit;
  }

  /** Tries the windows that end here: those whose hop has come, or else all the others. */
  private void tryWindows(boolean due) {
    long end = sketcher.frames();
    boolean tried = false;

    for (int label = 0; label < labels.size(); label++) {
      for (int length : labels.get(label).lengths) {
        // Hops that are powers of two let windows of like lengths be compared at the same frames.
        boolean onHop = end % Integer.highestOneBit(Math.max(1, length / HOPS)) == 0;
        if (length <= end && onHop == due) {
          double score = labels.get(label).score(length);
          fit = Math.max(tried ? fit : 0, score);
          tried = true;
          if (score > threshold) {
            picker.offer(end - length, end, label, merit(score, length));
          }
        }
      }
    }
  }

  /** Of windows that overlap, a longer one has more to say: a whole gesture beats its own half. */
  private static double merit(double score, int length) {
    return score * Math.pow(length, BY_LENGTH);
  }

  /** Ends the stream: reports what is still waiting, then starts again from frame 0. */
  public void flush() {
    // What ends with the stream has no later hop to be seen at.
    tryWindows(false);
    picker.flush();
    reset();
  }

  /** Forgets the stream so far. */
  public void reset() {
    picker.reset();
    sketcher.reset();
    fit = 0;
  }
}
