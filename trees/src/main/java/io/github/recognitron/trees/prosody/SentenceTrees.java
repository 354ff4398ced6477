package io.github.recognitron.trees.prosody;

import io.github.recognitron.core.Tree;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Makes a sentence's tree from its strokes. Times and heights count from the sentence's own start
 * and mean, so silence around it, a higher voice or a louder one changes nothing.
 *
 * @param step the unit of height, in the contour's own unit
 * @param thresholds up to five ratios γ, falling, each above 1: one for each level of phrases
 * @param branches what the tree holds. Several hang from a root labelled {@code sentence}
 */
public record SentenceTrees(double step, List<Double> thresholds, Set<Branch> branches) {
  private static final List<Double> DEFAULT_THRESHOLDS = List.of(3.0, 1.7);

  private static final int MOST_THRESHOLDS = 5;
  private static final int SLOTS = 48;
  private static final double TICK_SECONDS = 0.05;

  /** The parts of a sentence's tree. */
  public enum Branch {
    /**
     * The paper's tree. A leaf is a stroke, labelled with its direction and its height in steps, as
     * in {@code fall-1}. Neighbours are split apart where the ratio of their movements passes γ.
     */
    PHRASES,

    /** A leaf for each 48th of the sentence: its number, and high, low or gap, as in {@code 7h}. */
    OUTLINE,

    /** A leaf for each 50 ms of the sentence. */
    LENGTH;

    /** Returns the label of this branch's top node. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public SentenceTrees {
    Require.that(step > 0 && Double.isFinite(step), "the step must be positive, not %s", step);
    Require.that(!branches.isEmpty(), "a sentence's tree needs at least one branch");
    Require.that(
        thresholds.size() <= MOST_THRESHOLDS,
        "at most %d thresholds are taken, not %d",
        MOST_THRESHOLDS,
        thresholds.size());
    double above = Double.POSITIVE_INFINITY;
    for (double threshold : thresholds) {
      Require.that(
          threshold > 1 && threshold < above,
          "the thresholds must fall and stay above 1, unlike %s",
          thresholds);
      above = threshold;
    }
    thresholds = List.copyOf(thresholds);
    branches = Collections.unmodifiableSet(EnumSet.copyOf(branches));
  }

  /** Returns the maker of trees with every branch, and the thresholds 3 and 1.7. */
  public static SentenceTrees of(double step) {
    return new SentenceTrees(step, DEFAULT_THRESHOLDS, EnumSet.allOf(Branch.class));
  }

  /** Returns the tree of strokes that are in order of time; without any, the empty tree. */
  public Tree tree(List<Stroke> strokes) {
    if (strokes.isEmpty()) {
      return Tree.empty();
    }
    for (int i = 1; i < strokes.size(); i++) {
      Require.that(
          strokes.get(i).start() >= strokes.get(i - 1).end(),
          "stroke %d starts before stroke %d ends",
          i + 1,
          i);
    }
    List<Tree> parts =
        branches.stream().map(branch -> Tree.of(branch.label(), below(branch, strokes))).toList();
    return parts.size() == 1 ? parts.get(0) : Tree.of("sentence", parts);
  }

  private List<Tree> below(Branch branch, List<Stroke> strokes) {
    double mean =
        strokes.stream().mapToDouble(s -> s.seconds() * s.height()).sum()
            / strokes.stream().mapToDouble(Stroke::seconds).sum();
    double seconds = strokes.get(strokes.size() - 1).end() - strokes.get(0).start();
    return switch (branch) {
      case PHRASES -> phrases(strokes, 0, mean);
      case OUTLINE -> outline(strokes, seconds, mean);
      case LENGTH -> Collections.nCopies((int) Math.round(seconds / TICK_SECONDS), Tree.of("."));
    };
  }

  /** Splits a run at one level's threshold. A level that splits nothing adds no node. */
  private List<Tree> phrases(List<Stroke> run, int level, double mean) {
    if (level == thresholds.size()) {
      return run.stream().map(stroke -> leaf(stroke, mean)).toList();
    }
    List<List<Tree>> groups = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= run.size(); to++) {
      if (to == run.size() || contrast(run.get(to - 1), run.get(to)) > thresholds.get(level)) {
        groups.add(phrases(run.subList(from, to), level + 1, mean));
        from = to;
      }
    }
    return groups.size() == 1
        ? groups.get(0)
        : groups.stream()
            .map(group -> group.size() == 1 ? group.get(0) : Tree.of("", group))
            .toList();
  }

  /** Half a step is added to each movement, or two level strokes could have any ratio. */
  private double contrast(Stroke first, Stroke second) {
    double ratio = (first.movement() + step / 2) / (second.movement() + step / 2);
    return Math.max(ratio, 1 / ratio);
  }

  private Tree leaf(Stroke stroke, double mean) {
    String direction =
        stroke.movement() <= step / 2 ? "level" : stroke.to() > stroke.from() ? "rise" : "fall";
    long height = Math.round((stroke.height() - mean) / step);
    return Tree.of(direction + (height < 0 ? "" : "+") + height);
  }

  /** The numbers in the labels keep the distance from pairing one slot with another. */
  private static List<Tree> outline(List<Stroke> strokes, double seconds, double mean) {
    List<Tree> slots = new ArrayList<>();
    int next = 0;
    for (int slot = 0; slot < SLOTS; slot++) {
      double time = strokes.get(0).start() + seconds * (slot + 0.5) / SLOTS;
      while (next + 1 < strokes.size() && strokes.get(next).end() < time) {
        next++;
      }
      Stroke stroke = strokes.get(next);
      slots.add(Tree.of(slot + (time < stroke.start() ? "_" : stroke.at(time) > mean ? "h" : "l")));
    }
    return slots;
  }
}
