package io.github.recognitron.trees.cluster;

/**
 * A tree under search, with an energy to lower. A <i>place</i> is the subtree on whose branch a
 * moved one would sit.
 */
interface Moves {
  Topology tree();

  /** Returns the energy of the tree as it is. */
  double energy();

  /**
   * Lists every other place for a subtree that hangs from an inner node, with the energy that it
   * would give, and returns their number. An infinite energy forbids a place.
   */
  int price(int subtree, int[] places, double[] energies);

  /** Moves the subtree that was last priced to one of the listed places. */
  void moveTo(int place);
}
