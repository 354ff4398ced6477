package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Logits that are the priors' plus a share of the sum of many trees. Two categories have one logit,
 * which is the second's. Immutable.
 */
final class TreeEnsemble implements Discriminant<float[]>, Part {
  private final int width;
  private final float[] priors;
  private final double share;
  private final List<DecisionTree> trees;

  private TreeEnsemble(int width, float[] priors, double share, List<DecisionTree> trees) {
    this.width = width;
    this.priors = priors;
    this.share = share;
    this.trees = trees;
  }

  static TreeEnsemble of(TrainingSet<float[]> examples, double share, List<DecisionTree> trees) {
    return new TreeEnsemble(examples.input(0).length, logits(examples.counts()), share, trees);
  }

  /** Returns the logits of categories with so many examples. */
  static float[] logits(double[] counts) {
    float[] logits = new float[counts.length <= 2 ? counts.length - 1 : counts.length];
    for (int k = 0; k < logits.length; k++) {
      logits[k] = (float) Math.log(counts[counts.length - logits.length + k] / counts[0]);
    }
    return logits;
  }

  static Scores scores(float[] logits, int from, int outputs) {
    double[] scores = new double[outputs < 2 ? outputs + 1 : outputs];
    for (int k = 0; k < outputs; k++) {
      scores[scores.length - outputs + k] = logits[from + k];
    }
    return Scores.of(scores);
  }

  @Override
  public Scores score(float[] model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  /** Takes a tree at a time, which then stays in the cache. */
  @Override
  public List<Scores> scoreAll(List<float[]> models, List<CategorySet> among) {
    float[][] vectors = models.toArray(new float[0][]);
    Require.that(
        Arrays.stream(vectors).allMatch(v -> v.length == width), "expected %d values", width);
    int outputs = priors.length;
    float[] sums = new float[vectors.length * outputs];
    for (DecisionTree tree : trees) {
      for (int i = 0; i < vectors.length; i++) {
        tree.addTo(vectors[i], sums, i * outputs, outputs);
      }
    }
    for (int i = 0; i < sums.length; i++) {
      sums[i] = (float) (priors[i % outputs] + share * sums[i]);
    }
    List<Scores> scores = new ArrayList<>(vectors.length);
    for (int i = 0; i < vectors.length; i++) {
      scores.add(scores(sums, i * outputs, outputs));
    }
    return scores;
  }

  @Override
  public String partName() {
    return "tree-ensemble";
  }

  @Override
  public void save(PartWriter out) {
    out.writeInt(width).write(priors).writeDouble(share).writeInt(trees.size());
    trees.forEach(tree -> tree.save(out));
  }

  static TreeEnsemble read(PartReader in) {
    int width = in.readInt();
    float[] priors = in.read(float[].class);
    double share = in.readDouble();
    List<DecisionTree> trees = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      trees.add(DecisionTree.read(in, width, priors.length));
    }
    return new TreeEnsemble(width, priors, share, trees);
  }
}
