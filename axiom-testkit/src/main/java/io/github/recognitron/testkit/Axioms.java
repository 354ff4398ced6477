package io.github.recognitron.testkit;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.CategorySelector;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.PatternSpace;
import io.github.recognitron.core.RoughClassifier;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.internal.Require;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * Suzuki's axioms as a suite of tests for your own parts. Start with the operator, add the other
 * parts that you have, and end with {@link #tests}:
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicTest&gt; axioms() {
 *   return Axioms.of(space, operator, samples).withSimilarity(measure).tests();
 * }
 * </pre>
 *
 * <p>Each part must also be a function: it changes neither its argument nor its earlier results,
 * and gives the same in a batch and beside other threads.
 *
 * <p>Each clause is a test with its own name, and a failure shows the counterexample. For a single
 * assertion, use {@link AxiomsAssert#assertThat}. Instances are immutable.
 *
 * @param <P> the type of pattern
 */
public final class Axioms<P> {
  private final PatternSpace<P> space;
  private final ModelOperator<P> operator;
  private final List<P> samples;
  private final @Nullable SimilarityMeasure<P> measure;
  private final @Nullable ClassifierLaws<P> classifierLaws;
  private final List<Law> laws;

  private Axioms(
      PatternSpace<P> space,
      ModelOperator<P> operator,
      List<P> samples,
      @Nullable SimilarityMeasure<P> measure,
      @Nullable ClassifierLaws<P> classifierLaws,
      List<Law> laws) {
    this.space = space;
    this.operator = operator;
    this.samples = samples;
    this.measure = measure;
    this.classifierLaws = classifierLaws;
    this.laws = laws;
  }

  /** Checks axiom 1 of an operator on the samples, of which at least one must not be 0. */
  public static <P> Axioms<P> of(
      PatternSpace<P> space, ModelOperator<P> operator, List<P> samples) {
    Require.that(
        !samples.stream().allMatch(space::isZero),
        "without a sample other than 0, every check would pass");
    List<P> kept = Values.of(space).copies(samples);
    return new Axioms<>(
        space, operator, kept, null, null, new OperatorLaws<>(space, operator, kept).laws());
  }

  /** Also checks axiom 2 of a measure. Its prototypes join the samples from here on. */
  public Axioms<P> withSimilarity(SimilarityMeasure<P> measure) {
    List<P> patterns =
        Stream.concat(samples.stream(), measure.categories().prototypes().stream()).toList();
    var more = new SimilarityLaws<>(space, onCopies(), measure, Values.of(space).copies(patterns));
    return new Axioms<>(
        space, operator, patterns, measure, classifierLaws, with(more.laws(), more.conduct()));
  }

  /** Also checks axiom 3 of a classifier, over the categories of the measure given earlier. */
  public Axioms<P> withClassifier(RoughClassifier<P> classifier) {
    return withClassifier(classifier, given(measure, "withSimilarity").categories());
  }

  /** Also checks axiom 3 of a classifier over the given categories. */
  public Axioms<P> withClassifier(RoughClassifier<P> classifier, Categories<P> categories) {
    var more =
        new ClassifierLaws<>(
            space, onCopies(), classifier, categories, Values.of(space).copies(samples));
    return new Axioms<>(space, operator, samples, measure, more, with(more.laws(), more.conduct()));
  }

  /** Also checks that the classifier admits each prototype to its own category alone (A4.4). */
  public Axioms<P> withMutualExclusion() {
    List<Law> more = List.of(given(classifierLaws, "withClassifier").mutualExclusion());
    return new Axioms<>(space, operator, samples, measure, classifierLaws, with(more));
  }

  /** Also checks axiom 4 of a selector, against the measure and classifier given earlier. */
  public Axioms<P> withSelector(CategorySelector<P> selector) {
    RoughClassifier<P> classifier = given(classifierLaws, "withClassifier").classifier();
    var more =
        new SelectorLaws<>(
            space,
            selector,
            given(measure, "withSimilarity"),
            classifier,
            Values.of(space).copies(samples));
    return new Axioms<>(
        space, operator, samples, measure, classifierLaws, with(more.laws(), more.conduct()));
  }

  /** Leaves out the checks so far of use from several threads, which take 40 ms a part. */
  public Axioms<P> onOneThread() {
    List<Law> kept =
        laws.stream().filter(law -> !law.name().endsWith(ConductLaws.THREADS)).toList();
    return new Axioms<>(space, operator, samples, measure, classifierLaws, kept);
  }

  /** Returns one test for each clause. */
  public Stream<DynamicTest> tests() {
    return laws.stream().map(law -> DynamicTest.dynamicTest(law.name(), law::verify));
  }

  /** Runs every check, and returns a message with a counterexample for each broken clause. */
  public List<String> violations() {
    return Law.violations(laws);
  }

  /** Keeps a T that works in place from spoiling the checks of other parts. */
  private ModelOperator<P> onCopies() {
    return pattern -> operator.apply(Values.of(space).copy(pattern));
  }

  private List<Law> with(List<Law> axioms, List<Law> conduct) {
    return with(Stream.concat(axioms.stream(), conduct.stream()).toList());
  }

  private List<Law> with(List<Law> more) {
    return Stream.concat(laws.stream(), more.stream()).toList();
  }

  private static <T> T given(@Nullable T part, String method) {
    if (part == null) {
      throw new IllegalStateException("call " + method + "(...) first");
    }
    return part;
  }
}
