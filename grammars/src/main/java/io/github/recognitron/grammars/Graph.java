package io.github.recognitron.grammars;

import java.util.Arrays;

/** Edges with costs that are never negative. Safe to share once the last edge is added. */
final class Graph {
  private final int[] firstEdge;
  private final Ints nextEdge = new Ints();
  private final Ints targets = new Ints();
  private double[] costs = new double[16];

  Graph(int size) {
    firstEdge = new int[size];
    Arrays.fill(firstEdge, -1);
  }

  int size() {
    return firstEdge.length;
  }

  void add(int from, int to, double cost) {
    if (cost == Algebra.NEVER) {
      return;
    }
    int edge = targets.size();
    if (edge == costs.length) {
      costs = Arrays.copyOf(costs, 2 * edge);
    }
    costs[edge] = cost;
    targets.add(to);
    nextEdge.add(firstEdge[from]);
    firstEdge[from] = edge;
  }

  /** Lowers each distance to that of the cheapest path to its vertex, using an empty heap. */
  void relax(double[] distances, Heap heap) {
    for (int vertex = 0; vertex < distances.length; vertex++) {
      if (distances[vertex] < Algebra.NEVER) {
        leave(vertex, distances, heap);
      }
    }
    while (!heap.isEmpty()) {
      double key = heap.leastKey();
      int vertex = heap.pop();
      if (key == distances[vertex]) {
        leave(vertex, distances, heap);
      }
    }
  }

  private void leave(int vertex, double[] distances, Heap heap) {
    for (int edge = firstEdge[vertex]; edge >= 0; edge = nextEdge.get(edge)) {
      int target = targets.get(edge);
      double distance = distances[vertex] + costs[edge];
      if (distance < distances[target]) {
        distances[target] = distance;
        if (firstEdge[target] >= 0) {
          heap.push(target, distance);
        }
      }
    }
  }
}
