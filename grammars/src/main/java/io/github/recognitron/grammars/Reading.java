package io.github.recognitron.grammars;

/**
 * What one symbol of the input may be taken for, at what costs, and the cost of passing over it.
 */
final class Reading {
  final int[] terminals;
  final double[] costs;
  final double skip;

  Reading(int[] terminals, double[] costs, double skip) {
    this.terminals = terminals;
    this.costs = costs;
    this.skip = skip;
  }

  /** Returns the reading of a symbol as itself, or as nothing if it is {@link Layout#NONE}. */
  static Reading exactly(int terminal) {
    int[] terminals = terminal == Layout.NONE ? new int[0] : new int[] {terminal};
    return new Reading(terminals, new double[terminals.length], Algebra.NEVER);
  }
}
