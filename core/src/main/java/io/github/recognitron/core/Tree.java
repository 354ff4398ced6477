package io.github.recognitron.core;

import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An ordered tree with a label at every node. Immutable, and safe at any depth: nothing here
 * recurses.
 *
 * <p>Its text is the bracket form, as in {@code {r{a}{b}}}, with a backslash before any brace or
 * backslash of a label. The {@link #empty} tree has no node, and is written as no text.
 */
public final class Tree implements Part {
  private static final Tree EMPTY = new Tree("", List.of(), 0, 0, 0);

  private final String label;
  private final List<Tree> children;
  private final int size;
  private final int height;
  private final int hash;

  private Tree(String label, List<Tree> children, int size, int height, int hash) {
    this.label = label;
    this.children = children;
    this.size = size;
    this.height = height;
    this.hash = hash;
  }

  /** Returns the tree without nodes, which cannot be a child. */
  public static Tree empty() {
    return EMPTY;
  }

  /** Returns a node above the children, or a leaf if there are none. */
  public static Tree of(String label, Tree... children) {
    return of(label, Arrays.asList(children));
  }

  /** Returns a node above the children, or a leaf if there are none. */
  public static Tree of(String label, List<Tree> children) {
    List<Tree> own = List.copyOf(children);
    long size = 1;
    int height = 0;
    int hash = label.hashCode();
    for (Tree child : own) {
      Require.that(!child.isEmpty(), "the empty tree cannot be a child");
      size += child.size;
      height = Math.max(height, child.height + 1);
      // The rotation keeps nesting from cancelling against order, as it would in a plain sum.
      hash = Integer.rotateLeft(hash * 0x9E3779B1, 13) + child.hash + 1;
    }
    Require.that(size <= Integer.MAX_VALUE, "a tree cannot have 2^31 nodes or more");
    return new Tree(label, own, (int) size, height, hash * 0x85EBCA6B);
  }

  /**
   * Reads the bracket form. White space is part of a label, and is skipped anywhere else.
   *
   * @throws IllegalArgumentException naming the character at fault
   */
  public static Tree parse(String text) {
    return Brackets.read(text);
  }

  /** Returns the root's label. */
  public String label() {
    return label;
  }

  /** Returns the subtrees below the root, from left to right. */
  public List<Tree> children() {
    return children;
  }

  /** Returns the number of nodes. */
  public int size() {
    return size;
  }

  /** Returns the number of edges from the root to the deepest leaf. */
  public int height() {
    return height;
  }

  /** Returns whether there is no node. */
  public boolean isEmpty() {
    return size == 0;
  }

  /** Returns whether there is just one node. */
  public boolean isLeaf() {
    return size == 1;
  }

  /** Returns every subtree, each before its children, in the order of the bracket form. */
  public List<Tree> preorder() {
    return walk(true);
  }

  /**
   * Returns the children's positions in a {@link #preorder} that has this subtree at {@code own}.
   */
  public int[] childPositions(int own) {
    int[] positions = new int[children.size()];
    int next = own + 1;
    for (int i = 0; i < positions.length; i++) {
      positions[i] = next;
      next += children.get(i).size;
    }
    return positions;
  }

  /** Returns every subtree, each after its children, which come from left to right. */
  public List<Tree> postorder() {
    List<Tree> mirrored = walk(false);
    Collections.reverse(mirrored);
    return mirrored;
  }

  /**
   * Computes a value for every node from the node and its children's values, from the leaves up,
   * and returns the root's. The tree must not be empty.
   */
  public <R> R fold(BiFunction<Tree, List<R>, R> combine) {
    Require.that(!isEmpty(), "the empty tree has no node");
    List<R> values = new ArrayList<>();
    for (Tree node : postorder()) {
      List<R> below = values.subList(values.size() - node.children.size(), values.size());
      R value = combine.apply(node, List.copyOf(below));
      below.clear();
      values.add(value);
    }
    return values.get(0);
  }

  private List<Tree> walk(boolean leftFirst) {
    List<Tree> visited = new ArrayList<>(size);
    Deque<Tree> pending = new ArrayDeque<>(isEmpty() ? List.of() : List.of(this));
    while (!pending.isEmpty()) {
      Tree node = pending.pop();
      visited.add(node);
      int count = node.children.size();
      for (int i = 0; i < count; i++) {
        pending.push(node.children.get(leftFirst ? count - 1 - i : i));
      }
    }
    return visited;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Tree tree) || hash != tree.hash || size != tree.size) {
      return false;
    }
    Deque<Tree> pairs = new ArrayDeque<>(List.of(this, tree));
    while (!pairs.isEmpty()) {
      Tree first = pairs.pop();
      Tree second = pairs.pop();
      if (!first.label.equals(second.label) || first.children.size() != second.children.size()) {
        return false;
      }
      for (int i = 0; i < first.children.size(); i++) {
        pairs.push(first.children.get(i));
        pairs.push(second.children.get(i));
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns the bracket form, which {@link #parse} reads back. */
  @Override
  public String toString() {
    return Brackets.write(this);
  }

  @Override
  public String partName() {
    return "tree";
  }

  @Override
  public void save(PartWriter out) {
    out.write(toString());
  }
}
