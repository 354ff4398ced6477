package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.classifiers.DiscriminantSimilarity;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.IdentityOperator;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.Exemplars;
import io.github.recognitron.similarity.InnerProductSpace;
import io.github.recognitron.similarity.Likeness;
import io.github.recognitron.similarity.Measures;
import io.github.recognitron.similarity.Window;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;

/** Similarity measures on ten overlapping normal clouds. */
final class Clouds {
  private static final int CATEGORIES = 10;

  enum Family {
    INVERSE_DISTANCE,
    INNER_PRODUCT,
    PARZEN,
    PARZEN_MAXIMUM,
    COEFFICIENT,
    BOOSTED,
    DISCRIMINANT
  }

  private final InnerProductSpace space;
  private final Split<float[]> split;
  private final Exemplars<float[], float[]> exemplars;

  private Clouds(int dimension, int examples, int queries) {
    Noise noise = new Noise();
    float[][] centres = noise.matrix(CATEGORIES, dimension);
    float spread = (float) (4 / Math.sqrt(dimension));
    List<Example<float[]>> all = new ArrayList<>();
    for (int i = 0; i < examples + queries; i++) {
      float[] point = noise.vector(dimension);
      for (int c = 0; c < dimension; c++) {
        point[c] += spread * centres[i % CATEGORIES][c];
      }
      all.add(Example.of(point, String.valueOf(i % CATEGORIES)));
    }
    space = InnerProductSpace.real(dimension);
    split = new Split<>("clouds", all.subList(0, examples), all.subList(examples, all.size()));
    List<List<float[]>> groups =
        split.labels().stream()
            .map(
                label ->
                    split.train().stream()
                        .filter(e -> e.label().equals(label))
                        .map(Example::input)
                        .toList())
            .toList();
    exemplars =
        Exemplars.of(
            space,
            new IdentityOperator<>(),
            Categories.of(split.labels(), groups.stream().map(group -> group.get(0)).toList()),
            groups);
  }

  static Work<?> parzen(Workspace workspace, int dimension) throws IOException {
    Clouds clouds = new Clouds(dimension, Workspace.size(16_000), Workspace.size(1000));
    workspace.share("", clouds.split);
    List<String> labels = clouds.split.labels();
    return Work.scored(
        clouds.scoring(Family.PARZEN, true),
        all -> clouds.split.accuracy(all, scores -> labels.get(scores.leader())));
  }

  static Work<?> measure(Family family, boolean batch) {
    Clouds clouds = new Clouds(16, Workspace.size(1000), Workspace.size(256));
    Categories<float[]> categories = clouds.exemplars.categories();
    return new Work<>(
        clouds.scoring(family, batch),
        all ->
            all.stream()
                .flatMapToDouble(
                    scores ->
                        DoubleStream.of(
                            Similarities.of(scores, categories.all(), categories).toArray()))
                .toArray());
  }

  private Callable<List<Scores>> scoring(Family family, boolean batch) {
    SimilarityMeasure<float[]> measure = build(family);
    List<float[]> queries = split.queries();
    CategorySet all = measure.categories().all();
    return batch
        ? () -> measure.logAffinitiesOfAll(queries, Collections.nCopies(queries.size(), all))
        : () -> queries.stream().map(query -> measure.logAffinities(query, all)).toList();
  }

  private SimilarityMeasure<float[]> build(Family family) {
    Likeness<float[]> gaussian =
        Likeness.window(
            Window.gaussian(Math.sqrt(space.dimension()) / 4), Distances.euclidean(space));
    return switch (family) {
      case INVERSE_DISTANCE -> Measures.inverseDistance(exemplars, Distances.euclidean(space));
      case INNER_PRODUCT -> Measures.innerProduct(exemplars, space);
      case PARZEN -> Measures.parzen(exemplars, gaussian);
      case PARZEN_MAXIMUM -> Measures.parzenMaximum(exemplars, gaussian);
      case COEFFICIENT -> Measures.coefficient(exemplars, Likeness.squaredCosine(space));
      case BOOSTED ->
          Measures.boosted(build(Family.INVERSE_DISTANCE), exemplars, List.of(gaussian));
      case DISCRIMINANT ->
          DiscriminantSimilarity.softmax(
              space,
              new IdentityOperator<>(),
              exemplars.categories(),
              LeastSquares.overVectors(TrainingSet.of(split.train()), Job.defaults())
                  .discriminant(),
              1);
    };
  }
}
