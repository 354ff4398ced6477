package io.github.recognitron.trees.cluster;

import io.github.recognitron.core.Tree;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An unrooted tree of three-way nodes over at least three items, changed in place.
 *
 * <p>Node i has the sockets 3i to 3i + 2, and a branch plugs two sockets together. The first n
 * nodes are the items, which use one socket each. A socket also stands for a <i>subtree</i>: all
 * that stays with its node when its branch is cut.
 */
final class Topology {
  private final int items;
  private final int[] twins;

  private Topology(int items, int[] twins) {
    this.items = items;
    this.twins = twins;
  }

  private Topology(int items) {
    this(items, new int[6 * items - 6]);
  }

  /** Converts a tree whose branchings are all three-way. */
  static Topology of(ClusterTree tree, List<String> names) {
    int[] items = LeafPaths.itemsOf(tree, names);
    Topology topology = new Topology(items.length);
    Deque<Integer> loose = new ArrayDeque<>();
    int leaves = 0;
    int free = 3 * items.length;
    for (Tree node : tree.shape().postorder()) {
      if (node.isLeaf()) {
        loose.push(3 * items[leaves++]);
      }
      for (int k = 1; k < node.children().size() && free < topology.sockets(); k++, free += 3) {
        topology.plug(free + 2, loose.pop());
        topology.plug(free + 1, loose.pop());
        loose.push(free);
      }
    }
    topology.plug(loose.pop(), loose.pop());
    return topology;
  }

  /** Returns any tree, each as likely as another. */
  static Topology random(int items, SplittableRandom random) {
    Topology topology = new Topology(items);
    topology.plug(0, 3);
    for (int item = 2; item < items; item++) {
      int joint = 3 * (items + item - 2);
      int pick = random.nextInt(item + joint - 3 * items);
      topology.plug(joint, 3 * item);
      topology.graft(3 * item, pick < item ? 3 * pick : 3 * items + pick - item);
    }
    return topology;
  }

  Topology copy() {
    return new Topology(items, twins.clone());
  }

  int sockets() {
    return twins.length;
  }

  boolean isLeaf(int subtree) {
    return subtree < 3 * items;
  }

  /** Returns the subtree on the other side of this one's branch. */
  int twin(int subtree) {
    return twins[subtree];
  }

  int left(int subtree) {
    return twins[next(subtree)];
  }

  int right(int subtree) {
    return twins[next(next(subtree))];
  }

  /** Lists a subtree and all that it holds, parents first, and returns the end of the list. */
  int list(int subtree, int[] order, int from) {
    int end = from;
    order[end++] = subtree;
    for (int i = from; i < end; i++) {
      if (!isLeaf(order[i])) {
        order[end++] = left(order[i]);
        order[end++] = right(order[i]);
      }
    }
    return end;
  }

  /** As {@link #list}, without the leaves. The list needs room for one more than it gets. */
  int listForks(int subtree, int[] forks, int from) {
    int end = addFork(subtree, forks, from);
    for (int i = from; i < end; i++) {
      end = addFork(right(forks[i]), forks, addFork(left(forks[i]), forks, end));
    }
    return end;
  }

  /** Has no branch, as a processor cannot predict which subtrees are leaves. */
  private int addFork(int subtree, int[] forks, int end) {
    forks[end] = subtree;
    return end + ((3 * items - 1 - subtree) >>> 31);
  }

  /** Moves a subtree, with the node that it hangs from, onto the branch of {@code target}. */
  void move(int subtree, int target) {
    plug(left(twins[subtree]), right(twins[subtree]));
    graft(subtree, target);
  }

  private void graft(int subtree, int target) {
    int joint = twins[subtree];
    plug(next(joint), twins[target]);
    plug(next(next(joint)), target);
  }

  private void plug(int first, int second) {
    twins[first] = second;
    twins[second] = first;
  }

  private static int next(int socket) {
    return socket % 3 == 2 ? socket - 2 : socket + 1;
  }

  /** Hangs the tree from its centre, with children in the order of their first items. */
  ClusterTree toTree(List<String> names) {
    int[] order = new int[2 * items];
    int centre = centre(order);
    Branch[] branches = new Branch[sockets()];
    int[] firstItems = new int[sockets()];
    Comparator<Integer> byFirstItem = Comparator.comparingInt(subtree -> firstItems[subtree]);
    Function<Stream<Integer>, Branch> join =
        subtrees ->
            Branch.above(subtrees.sorted(byFirstItem).map(s -> branches[s]).toArray(Branch[]::new));
    List<Integer> arms = List.of(twin(centre), left(centre), right(centre));
    for (int arm : arms) {
      for (int i = list(arm, order, 0) - 1; i >= 0; i--) {
        int s = order[i];
        firstItems[s] = isLeaf(s) ? s : Math.min(firstItems[left(s)], firstItems[right(s)]);
        branches[s] =
            isLeaf(s) ? Branch.leaf(names.get(s / 3)) : join.apply(Stream.of(left(s), right(s)));
      }
    }
    return join.apply(arms.stream()).toTree();
  }

  /** Returns a socket of the node that has no more than half of the items on any side. */
  private int centre(int[] order) {
    int[] sizes = new int[sockets()];
    for (int i = list(twin(0), order, 0) - 1; ; i--) {
      int s = order[i];
      sizes[s] = isLeaf(s) ? 1 : sizes[left(s)] + sizes[right(s)];
      if (2 * sizes[s] > items) {
        return s;
      }
    }
  }
}
