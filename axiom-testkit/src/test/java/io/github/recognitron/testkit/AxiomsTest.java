package io.github.recognitron.testkit;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySelector;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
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
    AxiomsAssert.assertThat(axioms).areBrokenAt(clause);
  }
}
