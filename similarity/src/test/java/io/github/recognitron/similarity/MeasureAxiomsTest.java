package io.github.recognitron.similarity;

import static io.github.recognitron.similarity.Fixtures.UNIT;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.recognitron.core.Distance;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.recall.RecallEngine;
import io.github.recognitron.testkit.Axioms;
import io.github.recognitron.testkit.AxiomsAssert;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MeasureAxiomsTest {
  @Property(seed = "1", tries = 12)
  void everyMeasureMeetsTheAxiomsAndSurvivesAModelFile(
      @ForAll long seed, @ForAll boolean complex, @ForAll boolean several) throws IOException {
    Random random = new Random(seed);
    var space =
        (complex ? InnerProductSpace.complex(4) : InnerProductSpace.real(8))
            .withWeights(random.doubles(complex ? 4 : 8, 0.5, 2).toArray());
    List<float[]> prototypes = new ArrayList<>(Fixtures.around(space.zero(), 0.3, 3, random));
    for (int j = 0; j < 3; j++) {
      prototypes.get(j)[2 * j] += 5;
    }
    var examples =
        prototypes.stream().map(p -> Fixtures.around(p, 0.3, several ? 4 : 0, random)).toList();
    var known =
        Exemplars.of(
            space, UNIT, Fixtures.categories(prototypes.toArray(float[][]::new)), examples);
    List<float[]> samples = new ArrayList<>(Fixtures.around(space.zero(), 1, 6, random));
    samples.addAll(Fixtures.around(prototypes.get(0), 1, 3, random));

    for (SimilarityMeasure<float[]> measure : measures(known, space, samples)) {
      var engine = RecallEngine.of(space, UNIT, measure);
      AxiomsAssert.assertThat(
              Axioms.of(space, UNIT, samples)
                  .withSimilarity(measure)
                  .withClassifier(engine.classifier())
                  .withMutualExclusion()
                  .withSelector(engine.selector())
                  .onOneThread())
          .hold();
      RecallEngine<float[]> loaded = Fixtures.reloaded(engine, RecallEngine.class);
      for (float[] sample : samples) {
        assertThat(loaded.recall(sample).evidence().toArray())
            .containsExactly(engine.recall(sample).evidence().toArray());
      }
      assertThat(measure.similarities(space.scale(prototypes.get(1), 0.37)).toArray())
          .containsExactly(0, 1, 0);
    }
  }

  private static List<SimilarityMeasure<float[]>> measures(
      Exemplars<float[], float[]> known, InnerProductSpace space, List<float[]> samples) {
    Distance<float[]> euclidean = Distances.euclidean(space);
    Likeness<float[]> cosine = Likeness.squaredCosine(space);
    Ellipsoid ellipsoid = Ellipsoid.fit(space, samples, 0.3);
    SimilarityMeasure<float[]> plain = Measures.inverseDistance(known, euclidean);
    List<SimilarityMeasure<float[]>> all = new ArrayList<>();
    Stream.of(
            ellipsoid,
            Distances.minkowski(space, 3),
            Distances.canberra(space),
            Distances.squaredEuclidean(space),
            Distances.complement(cosine),
            Distances.negativeLog(cosine),
            Distances.complement(Likeness.generalized(plain)))
        .forEach(distance -> all.add(Measures.inverseDistance(known, distance)));
    all.add(Measures.inverseDistance(known.through(ellipsoid), euclidean));
    Stream.of(
            Shaping.power(2, 2),
            Shaping.saturating(1),
            Shaping.logarithmic(2, 2),
            Shaping.sigmoid(1),
            Shaping.cosine(3),
            Shaping.relativeCosine(0.5),
            Shaping.piecewise(1, 0.1, 1),
            Shaping.deadZone(0.1, 2, Shaping.exponential(1)))
        .forEach(shaping -> all.add(Measures.inverseDistance(known, euclidean, shaping)));
    all.add(
        Measures.innerProduct(
            known, space, Shaping.linear(1), Shaping.exponential(2), Shaping.logarithmic(1, 1)));
    List<Likeness<float[]>> kernels = new ArrayList<>(List.of(cosine, Likeness.dice(space)));
    Stream.of(
            Window.gaussian(0.4),
            Window.gaussian(0.001),
            Window.cauchy(0.3),
            Window.linear(0.1, 1),
            Window.cosine(0.1, 1),
            Window.sigmoid(0.2),
            Window.cutSigmoid(0.2, 0.5, 1))
        .forEach(window -> kernels.add(Likeness.window(window, euclidean)));
    kernels.add(
        Likeness.window(Window.gaussian(0.2), Distances.complement(Likeness.cosine(space))));
    for (Likeness<float[]> kernel : kernels) {
      all.add(Measures.parzen(known, kernel));
      all.add(Measures.parzenMaximum(known, kernel));
    }
    for (Ramp ramp : Ramp.values()) {
      all.add(Measures.coefficient(known, Likeness.weightedDice(space), Thresholds.widest(ramp)));
    }
    all.add(Measures.coefficient(known, Likeness.jaccard(space)));
    all.add(Measures.coefficient(known, Likeness.binaryJaccard(space, 0.5)));
    all.add(Measures.boosted(plain, known, List.of(cosine)));
    all.add(
        Measures.boosted(plain, known, List.of(Likeness.window(Window.gaussian(0.5), euclidean))));
    return all;
  }
}
