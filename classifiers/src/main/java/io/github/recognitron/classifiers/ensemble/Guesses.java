package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.TrainingSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the trees so far make of each example. A row is brought up to date only when asked. */
final class Guesses {
  private final TrainingSet<float[]> examples;
  private final int outputs;
  private final List<DecisionTree> trees = new ArrayList<>();
  private final float[] logits;
  private final float[] probabilities;

  /** The output that each example should have, or −1 for the first of two categories. */
  private final int[] targets;

  /** How many of the trees each example's logits include. */
  private final int[] included;

  Guesses(TrainingSet<float[]> examples) {
    float[] priors = TreeEnsemble.logits(examples.counts());
    this.examples = examples;
    this.outputs = priors.length;
    this.logits = new float[examples.size() * outputs];
    this.probabilities = new float[logits.length];
    this.targets =
        Arrays.stream(examples.categories()).map(j -> outputs == 1 ? j - 1 : j).toArray();
    this.included = new int[examples.size()];
    for (int i = 0; i < examples.size(); i++) {
      System.arraycopy(priors, 0, logits, i * outputs, outputs);
    }
  }

  int size() {
    return examples.size();
  }

  int outputs() {
    return outputs;
  }

  List<DecisionTree> trees() {
    return trees;
  }

  void add(DecisionTree tree) {
    trees.add(tree);
  }

  double loss(int row) {
    return LogLoss.of(TreeEnsemble.scores(logits, catchUp(row), outputs), examples.category(row));
  }

  /** Finds a row's probabilities, on which its residuals and curvatures rest. */
  void update(int row) {
    int from = catchUp(row);
    if (outputs == 1) {
      probabilities[from] = 1 / (1 + (float) Math.exp(-logits[from]));
      return;
    }
    float top = Float.NEGATIVE_INFINITY;
    for (int at = from; at < from + outputs; at++) {
      top = Math.max(top, logits[at]);
    }
    float total = 0;
    for (int at = from; at < from + outputs; at++) {
      probabilities[at] = (float) Math.exp(logits[at] - top);
      total += probabilities[at];
    }
    for (int at = from; at < from + outputs; at++) {
      probabilities[at] /= total;
    }
  }

  float residual(int row, int output) {
    return (output == targets[row] ? 1 : 0) - probabilities[row * outputs + output];
  }

  float curvature(int row, int output) {
    float probability = probabilities[row * outputs + output];
    return probability * (1 - probability);
  }

  private int catchUp(int row) {
    float[] vector = examples.input(row);
    for (; included[row] < trees.size(); included[row]++) {
      trees.get(included[row]).addTo(vector, logits, row * outputs, outputs);
    }
    return row * outputs;
  }
}
