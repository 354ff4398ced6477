package io.github.recognitron.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySelector;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.DiscreteSpace;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Sound parts pass, and each check is shown to fail by a part that breaks that clause. */
class AxiomsTest {
  private static final VectorSpace PLANE = new VectorSpace(2);
  private static final List<float[]> SAMPLES =
      List.of(new float[] {4, 1}, new float[] {-2, 7}, new float[] {0.3f, 0.2f});
  private static final Categories<float[]> AXES =
      Categories.of(List.of("x", "y"), List.of(new float[] {2, 0}, new float[] {0, 2}));

  private static float[] unit(float[] v) {
    return PLANE.isZero(v) ? v : PLANE.scale(v, 1.0 / Vectors.peak(v));
  }

  private static class Measure implements SimilarityMeasure<float[]> {
    @Override
    public Categories<float[]> categories() {
      return AXES;
    }

    @Override
    public Scores logAffinities(float[] v, CategorySet among) {
      return Scores.of(Math.log(Math.abs(v[0])), Math.log(Math.abs(v[1])));
    }
  }

  private static CategorySet larger(float[] v) {
    return CategorySet.of(v[0] >= v[1] ? 0 : 1);
  }

  private static CategorySet select(float[] v, CategorySet among) {
    CategorySet admitted = among.and(larger(v));
    return (admitted.isEmpty() ? among : admitted).filter(k -> v[k] != 0);
  }

  private static Axioms<float[]> operator(ModelOperator<float[]> operator) {
    return Axioms.of(PLANE, operator, SAMPLES);
  }

  private static Axioms<float[]> measure(SimilarityMeasure<float[]> measure) {
    return operator(AxiomsTest::unit).withSimilarity(measure);
  }

  private static Axioms<float[]> scoring(Function<float[], Scores> scores) {
    return measure(
        new Measure() {
          @Override
          public Scores logAffinities(float[] v, CategorySet among) {
            return scores.apply(v);
          }
        });
  }

  private static Axioms<float[]> classifier(RoughClassifier<float[]> classifier) {
    return measure(new Measure()).withClassifier(classifier);
  }

  private static Axioms<float[]> selector(CategorySelector<float[]> selector) {
    return classifier(AxiomsTest::larger).withSelector(selector);
  }

  @TestFactory
  Stream<DynamicTest> soundPartsPass() {
    return selector(AxiomsTest::select).withMutualExclusion().tests();
  }

  @Test
  void brokenOperatorsFail() {
    broken(operator(v -> PLANE.isZero(v) ? new float[] {1, 1} : unit(v)), "axiom 1(i):");
    broken(operator(v -> v), "axiom 1(ii):");
    broken(operator(v -> unit(new float[] {v[1], v[0]})), "axiom 1(iii):");
    broken(operator(v -> PLANE.zero()), "axiom 1(iv):");
  }

  @Test
  void brokenMeasuresFail() {
    broken(scoring(v -> Scores.of(unit(v)[0], unit(v)[1])), "axiom 2(i):");
    broken(
        scoring(
            v ->
                Scores.of(
                    Math.log(Math.abs(v[0]) / Vectors.peak(v)),
                    Math.log(Math.abs(v[1]) / Vectors.peak(v)))),
        "axiom 2(ii):");
    broken(
        scoring(v -> Scores.of(Math.log(v[0] * v[0]), Math.log(Math.abs(v[1])))), "axiom 2(iii):");
    broken(
        measure(
            new Measure() {
              @Override
              public List<Scores> logAffinitiesOfAll(List<float[]> all, List<CategorySet> among) {
                return Collections.nCopies(all.size(), Scores.of(0, 0));
              }
            }),
        "SM scores subsets and batches alike");
  }

  @Test
  void brokenClassifiersFail() {
    broken(classifier(v -> CategorySet.of(0)), "axiom 3(i):");
    broken(classifier(v -> Vectors.peak(v) > 3 ? AXES.all() : larger(v)), "axiom 3(ii):");
    broken(classifier(v -> AXES.all()).withMutualExclusion(), "mutual exclusion");
    broken(
        classifier(
            new RoughClassifier<>() {
              @Override
              public CategorySet admit(float[] v) {
                return larger(v);
              }

              @Override
              public List<CategorySet> admitAll(List<float[]> all) {
                return Collections.nCopies(all.size(), CategorySet.of(0));
              }
            }),
        "BSC judges batches alike");
  }

  @Test
  void brokenSelectorsFail() {
    broken(selector((v, among) -> PLANE.isZero(v) ? among : select(v, among)), "axiom 4(i):");
    broken(selector((v, among) -> among.filter(k -> v[k] != 0)), "axiom 4(ii-iv):");
    broken(selector((v, among) -> select(v, among).and(larger(v))), "axiom 4(ii-iv):");
  }

  @Test
  void anOperatorThatWorksInPlaceFailsAndHidesNothing() {
    Axioms<float[]> swapping =
        operator(
            v -> {
              System.arraycopy(unit(new float[] {v[1], v[0]}), 0, v, 0, 2);
              return v;
            });
    broken(swapping, "T leaves its argument unchanged");
    broken(swapping, "axiom 1(iii):");
    assertThat(SAMPLES.get(0)).containsExactly(4, 1);
  }

  @Test
  void aChangeShowsInAPatternThatCannotBeScaled() {
    List<List<Integer>> lists = List.of(new ArrayList<>(List.of(2, 1)));
    ModelOperator<List<Integer>> sorting =
        list -> {
          if (list.size() > 1) {
            Collections.sort(list);
          }
          return list;
        };
    AxiomsAssert.assertThat(Axioms.of(new DiscreteSpace<>(List.<Integer>of()), sorting, lists))
        .areBrokenAt("T leaves its argument unchanged");
  }

  @Test
  void otherPartsThatChangeTheirArgumentFail() {
    UnaryOperator<float[]> doubling =
        v -> {
          v[0] *= 2;
          v[1] *= 2;
          return v;
        };
    broken(scoring(v -> sound(doubling.apply(v))), "SM leaves its argument unchanged");
    broken(classifier(v -> larger(doubling.apply(v))), "BSC leaves its argument unchanged");
    broken(
        selector((v, among) -> select(doubling.apply(v), among)),
        "CSF leaves its argument unchanged");
  }

  @Test
  void partsThatReuseAnArrayFail() {
    float[] model = new float[2];
    broken(
        operator(
            v -> {
              System.arraycopy(unit(v), 0, model, 0, 2);
              return model;
            }),
        "T leaves its earlier results unchanged");
    double[] logs = new double[2];
    broken(
        scoring(
            v -> {
              System.arraycopy(sound(v).toArray(), 0, logs, 0, 2);
              return Scores.of(logs);
            }),
        "SM leaves its earlier results unchanged");
  }

  @Test
  void anOperatorThatTreatsBatchesOtherwiseFails() {
    broken(
        operator(
            new ModelOperator<>() {
              @Override
              public float[] apply(float[] v) {
                return unit(v);
              }

              @Override
              public List<float[]> applyAll(List<float[]> all) {
                return all;
              }
            }),
        "T treats batches alike");
  }

  @Test
  void brokenMisfitsFail() {
    broken(scoring(v -> sound(v).withMisfit(Math.sqrt(unit(v)[0]))), "the misfit is a number");
    broken(scoring(v -> sound(v).withMisfit(-1)), "the misfit is a number");
    broken(
        scoring(v -> sound(v).withMisfit(1e-5 * Vectors.peak(v))),
        "the misfit depends on Tφ alone");
  }

  @Test
  void partsThatShareWorkingSpaceBetweenThreadsFail() {
    float[] shared = new float[2];
    UnaryOperator<float[]> viaShared =
        v -> {
          System.arraycopy(v, 0, shared, 0, 2);
          LockSupport.parkNanos(1_000_000);
          return shared.clone();
        };
    Axioms<float[]> operator = operator(v -> unit(viaShared.apply(v)));
    AxiomsAssert.assertThat(operator.onOneThread()).hold();
    broken(operator, "T may be shared between threads");
    broken(scoring(v -> sound(viaShared.apply(v))), "SM may be shared between threads");
    broken(classifier(v -> larger(viaShared.apply(v))), "BSC may be shared between threads");
    broken(
        selector((v, among) -> select(viaShared.apply(v), among)),
        "CSF may be shared between threads");
  }

  private static Scores sound(float[] v) {
    return new Measure().logAffinities(v, AXES.all());
  }

  @Test
  void aFailureShowsTheCounterexample() {
    assertThatThrownBy(() -> AxiomsAssert.assertThat(operator(v -> v)).hold())
        .hasMessageContaining("T(aφ) = Tφ is broken: for φ = [4.0, 1.0]");
    DynamicTest scale = operator(v -> v).tests().toList().get(1);
    assertThatThrownBy(scale.getExecutable()::execute).hasMessageContaining("[4.0, 1.0]");
  }

  @Test
  void cannotPassOnNoData() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Axioms.of(PLANE, v -> v, List.of(PLANE.zero())));
    assertThatThrownBy(() -> broken(operator(AxiomsTest::unit), "axiom 1"))
        .isInstanceOf(AssertionError.class);
  }

  private static void broken(Axioms<float[]> axioms, String clause) {
    AxiomsAssert.assertThat(clause.endsWith("threads") ? axioms : axioms.onOneThread())
        .areBrokenAt(clause);
  }
}
