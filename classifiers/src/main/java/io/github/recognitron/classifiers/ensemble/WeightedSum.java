package io.github.recognitron.classifiers.ensemble;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A weighted sum of two discriminants, with the misfit of the first. */
record WeightedSum<P>(
    Discriminant<P> first, Discriminant<P> second, double firstWeight, double secondWeight)
    implements Discriminant<P>, Part {
  @Override
  public Scores score(P model, CategorySet among) {
    return sum(first.score(model, among), second.score(model, among));
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<Scores> firsts = first.scoreAll(models, among);
    List<Scores> seconds = second.scoreAll(models, among);
    return IntStream.range(0, models.size())
        .mapToObj(i -> sum(firsts.get(i), seconds.get(i)))
        .toList();
  }

  Scores sum(Scores firsts, Scores seconds) {
    double[] sums = new double[firsts.size()];
    Arrays.setAll(
        sums, j -> times(firstWeight, firsts.get(j)) + times(secondWeight, seconds.get(j)));
    return Scores.of(sums).withMisfit(firsts.misfit());
  }

  /** A score may be −∞. */
  private static double times(double weight, double score) {
    return weight == 0 ? 0 : weight * score;
  }

  @Override
  public String partName() {
    return "blend";
  }

  @Override
  public void save(PartWriter out) {
    out.write(first).write(second).writeDouble(firstWeight).writeDouble(secondWeight);
  }

  static WeightedSum<Object> read(PartReader in) {
    return new WeightedSum<Object>(
        in.read(Discriminant.class), in.read(Discriminant.class), in.readDouble(), in.readDouble());
  }
}
