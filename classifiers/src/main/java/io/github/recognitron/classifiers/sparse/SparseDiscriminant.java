package io.github.recognitron.classifiers.sparse;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Encoder;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SparseVector;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Matrices;
import java.util.Arrays;

/**
 * What a {@link SparseScorer} learns.
 *
 * @param <P> the type of pattern
 */
public final class SparseDiscriminant<P> implements Discriminant<P>, Part {
  private final Encoder<P, SparseVector> counter;
  private final TfIdf vocabulary;
  private final float[][] weights;
  private final Novelty novelty;
  private final double[] usualOdds;

  SparseDiscriminant(
      Encoder<P, SparseVector> counter,
      TfIdf vocabulary,
      float[][] weights,
      Novelty novelty,
      double[] usualOdds) {
    Matrices.check(weights, vocabulary.size(), usualOdds.length, "the features' weights");
    Require.that(Arrays.stream(usualOdds).allMatch(odds -> odds > 0), "odds must be positive");
    this.counter = counter;
    this.vocabulary = vocabulary;
    this.weights = weights;
    this.novelty = novelty;
    this.usualOdds = usualOdds;
  }

  @Override
  public Scores score(P model, CategorySet among) {
    SparseVector counts = counter.encode(model);
    Scores scores = Scores.of(Vectors.widen(MarginFit.scores(weights, vocabulary.row(counts))));
    int leader = scores.leader();
    return scores.withMisfit(novelty.odds(counts, leader) / usualOdds[leader]);
  }

  @Override
  public String partName() {
    return "sparse-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    vocabulary.save(out.write(counter));
    novelty.save(out.write(weights));
    out.write(usualOdds);
  }

  /** Reads what {@link #save} wrote. */
  public static <P> SparseDiscriminant<P> read(PartReader in) {
    return new SparseDiscriminant<P>(
        in.read(Encoder.class),
        TfIdf.read(in),
        in.read(float[][].class),
        Novelty.read(in),
        in.read(double[].class));
  }
}
