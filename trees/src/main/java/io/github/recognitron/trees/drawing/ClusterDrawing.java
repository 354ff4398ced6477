package io.github.recognitron.trees.drawing;

import io.github.recognitron.core.Tree;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.trees.cluster.ClusterTree;
import io.github.recognitron.trees.drawing.Svg.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Draws a cluster tree with one level line of text for each leaf, so that names cannot overlap,
 * whatever their number, length or script. Smaller subtrees come first. Immutable.
 */
public final class ClusterDrawing {
  private static final int FONT = 13;
  private static final double ROW = 17;
  private static final double MARGIN = 16;
  private static final double TREE_WIDTH = 460;
  private static final List<String> COLOURS =
      List.of(
          Svg.BLUE,
          Svg.ORANGE,
          "#00785a",
          "#a03880",
          "#806800",
          "#5840b8",
          "#b82030",
          "#007c90",
          "#507800",
          "#784828",
          "#c02078",
          "#486078");

  private final ClusterTree tree;
  private final List<Tree> nodes;
  private final Map<String, String> groups;
  private final Map<String, String> palette = new HashMap<>();
  private final boolean toScale;

  private ClusterDrawing(ClusterTree tree, Map<String, String> groups, boolean toScale) {
    this.tree = tree;
    this.nodes = tree.shape().preorder();
    this.groups = Map.copyOf(groups);
    this.toScale = toScale;
    // The largest groups get the colours that differ most.
    Map<String, Integer> sizes = new TreeMap<>();
    groups.values().forEach(group -> sizes.merge(group, 1, Integer::sum));
    sizes.entrySet().stream()
        .filter(entry -> !entry.getKey().isEmpty())
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .forEachOrdered(
            entry -> palette.put(entry.getKey(), COLOURS.get(palette.size() % COLOURS.size())));
  }

  /**
   * Returns the drawing of the tree's shape. Lengths are left out, as those of compression distance
   * are nearly all in the leaves' own branches and would crush the forks together.
   */
  public static ClusterDrawing of(ClusterTree tree) {
    return new ClusterDrawing(tree, Map.of(), false);
  }

  /** Returns this drawing with the branches at their lengths, which all must have. */
  public ClusterDrawing withLengths() {
    Require.that(
        IntStream.range(1, nodes.size()).allMatch(node -> tree.length(node).isPresent()),
        "the tree lacks branch lengths, so it cannot be drawn to scale");
    return new ClusterDrawing(tree, groups, true);
  }

  /** Returns this drawing with a group beside any leaf that has one, and pure subtrees coloured. */
  public ClusterDrawing withGroups(Map<String, String> groupOfLeaf) {
    return new ClusterDrawing(tree, groupOfLeaf, toScale);
  }

  /** Returns the picture, to be saved as UTF-8. */
  public String toSvg() {
    List<Integer> order = readingOrder();
    double[] reach = reach();
    double farthest = Arrays.stream(reach).max().orElseThrow();
    double[] x =
        Arrays.stream(reach).map(r -> MARGIN + (r > 0 ? r / farthest * TREE_WIDTH : 0)).toArray();
    double[] y = new double[nodes.size()];
    String[] groupOf = new String[nodes.size()];
    Svg svg = new Svg();
    double width = TREE_WIDTH;
    double bottom = MARGIN;
    for (int node : order) {
      if (nodes.get(node).isLeaf()) {
        String name = nodes.get(node).label();
        String group = groups.getOrDefault(name, "");
        groupOf[node] = group;
        y[node] = bottom + ROW / 2;
        bottom += ROW;
        Words[] words = {new Words(name, Svg.INK), new Words(group, colour(group))};
        svg.text(
            x[node] + 6, y[node], FONT, "start", Arrays.copyOf(words, group.isEmpty() ? 1 : 2));
        width = Math.max(width, x[node] + 6 + Svg.width(name + "  " + group, FONT));
      }
    }
    for (int node = nodes.size() - 1; node >= 0; node--) {
      if (!nodes.get(node).isLeaf()) {
        drawFork(svg, node, x, y, groupOf);
      }
    }
    if (toScale && farthest > 0 && Double.isFinite(farthest)) {
      bottom += 2 * ROW;
      BigDecimal bar = BigDecimal.valueOf(farthest / 5).round(new MathContext(1));
      double end = MARGIN + bar.doubleValue() / farthest * TREE_WIDTH;
      svg.line(MARGIN, bottom - ROW / 2, end, bottom - ROW / 2, Svg.GREY, 1.4);
      svg.text(end + 6, bottom - ROW / 2, FONT, "start", new Words(bar.toString(), Svg.GREY));
    }
    return svg.finish(width + MARGIN, bottom + MARGIN);
  }

  private void drawFork(Svg svg, int node, double[] x, double[] y, String[] groupOf) {
    int[] children = nodes.get(node).childPositions(node);
    DoubleSummaryStatistics span =
        Arrays.stream(children).mapToDouble(c -> y[c]).summaryStatistics();
    y[node] = (span.getMin() + span.getMax()) / 2;
    boolean pure = Arrays.stream(children).allMatch(c -> groupOf[c].equals(groupOf[children[0]]));
    groupOf[node] = pure ? groupOf[children[0]] : "";
    svg.line(x[node], span.getMin(), x[node], span.getMax(), colour(groupOf[node]), 1.4);
    for (int child : children) {
      svg.line(x[node], y[child], x[child], y[child], colour(groupOf[child]), 1.4);
    }
  }

  private String colour(String group) {
    return palette.getOrDefault(group, Svg.INK);
  }

  private List<Integer> readingOrder() {
    List<Integer> order = new ArrayList<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(0));
    while (!pending.isEmpty()) {
      int node = pending.pop();
      order.add(node);
      Arrays.stream(nodes.get(node).childPositions(node))
          .boxed()
          .sorted(
              Comparator.<Integer>comparingInt(c -> nodes.get(c).size())
                  .thenComparingInt(c -> c)
                  .reversed())
          .forEach(pending::push);
    }
    return order;
  }

  /** Returns how far each node lies to the right of the root. */
  private double[] reach() {
    double[] reach = new double[nodes.size()];
    for (int node = 0; node < reach.length; node++) {
      for (int child : nodes.get(node).childPositions(node)) {
        reach[child] =
            toScale
                ? reach[node] + Math.max(0, tree.length(child).orElseThrow())
                : nodes.get(0).height() - nodes.get(child).height();
      }
    }
    return reach;
  }
}
