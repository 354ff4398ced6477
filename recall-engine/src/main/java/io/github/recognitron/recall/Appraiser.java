package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityCut;
import io.github.recognitron.core.SimilarityMeasure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs an SM and a BSC over patterns, scoring no more than it must. */
record Appraiser<P>(
    PatternSpace<P> space, SimilarityMeasure<P> similarity, RoughClassifier<P> classifier) {

  /** Scores what the BSC admits and the categories {@code also}; if that is nothing, scores all. */
  List<Appraisal> appraise(List<P> patterns, CategorySet also) {
    Categories<P> categories = similarity.categories();
    SimilarityCut<P> ownCut =
        classifier instanceof SimilarityCut<P> cut && cut.measure().equals(similarity) ? cut : null;
    List<CategorySet> admitted =
        ownCut == null
            ? classifier.admitAll(patterns)
            : Collections.nCopies(patterns.size(), categories.all());
    List<CategorySet> scored = new ArrayList<>(patterns.size());
    for (CategorySet set : admitted) {
      scored.add(set.isEmpty() ? categories.all() : also.isEmpty() ? set : set.or(also));
    }
    List<Scores> scores = similarity.logAffinitiesOfAll(patterns, scored);
    List<Appraisal> appraisals = new ArrayList<>(patterns.size());
    for (int i = 0; i < patterns.size(); i++) {
      Similarities similarities = Similarities.of(scores.get(i), scored.get(i), categories);
      appraisals.add(
          new Appraisal(
              space.isZero(patterns.get(i)),
              ownCut == null ? admitted.get(i) : ownCut.cut(similarities),
              similarities,
              scores.get(i).misfit()));
    }
    return appraisals;
  }

  Appraisal appraise(P pattern, CategorySet also) {
    return appraise(List.of(pattern), also).get(0);
  }
}
