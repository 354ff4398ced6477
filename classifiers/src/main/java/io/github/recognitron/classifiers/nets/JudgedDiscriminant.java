package io.github.recognitron.classifiers.nets;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The scores of one discriminant with the misfit of another. A net needs that, as it is no less
 * sure of a pattern that is unlike all that it has seen.
 *
 * @param <P> the type of pattern
 */
public record JudgedDiscriminant<P>(Discriminant<P> scorer, Discriminant<P> judge)
    implements Discriminant<P>, Part {
  /**
   * Joins two fits to the same examples, keeping the held-out scores of those that both held out.
   */
  public static <P> Fit<P> join(Fit<P> scorer, Fit<P> judge) {
    Map<Integer, Scores> verdicts = new HashMap<>();
    for (int k = 0; k < judge.judged().size(); k++) {
      verdicts.put(judge.judged().get(k), judge.heldOut().get(k));
    }
    List<Integer> judged = new ArrayList<>();
    List<Scores> heldOut = new ArrayList<>();
    for (int k = 0; k < scorer.judged().size(); k++) {
      Scores verdict = verdicts.get(scorer.judged().get(k));
      if (verdict != null) {
        judged.add(scorer.judged().get(k));
        heldOut.add(scorer.heldOut().get(k).withMisfit(verdict.misfit()));
      }
    }
    var both = new JudgedDiscriminant<>(scorer.discriminant(), judge.discriminant());
    // With one example a category, only the judge can hold any out, and only its misfits are read.
    return (judged.isEmpty() ? judge.withDiscriminant(both) : new Fit<>(both, judged, heldOut))
        .withForeignMisfit(judge.foreignMisfit());
  }

  @Override
  public Scores score(P model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<P> models, List<CategorySet> among) {
    List<Scores> scores = scorer.scoreAll(models, among);
    List<Scores> verdicts = judge.scoreAll(models, among);
    return IntStream.range(0, models.size())
        .mapToObj(i -> scores.get(i).withMisfit(verdicts.get(i).misfit()))
        .toList();
  }

  @Override
  public String partName() {
    return "judged-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    out.write(scorer).write(judge);
  }
}
