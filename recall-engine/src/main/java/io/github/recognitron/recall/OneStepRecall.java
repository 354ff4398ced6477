package io.github.recognitron.recall;

import io.github.recognitron.core.Categories;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Similarities;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Require;
import java.util.Arrays;
import java.util.List;

/**
 * Recall in a single step, A(Tφ) = Σ a<sub>j</sub>(Tφ) Tω<sub>j</sub>, for real vectors (Suzuki,
 * §1.3 and §1.4). These are the forerunners of {@link RecallEngine}. Immutable.
 */
public final class OneStepRecall implements Part {
  private enum Kind {
    LINEAR,
    THRESHOLDED,
    INVERSE_DISTANCE
  }

  /** Thresholds keep so far from the prototypes' own coefficients, which rounding in T can move. */
  private static final double MARGIN = 1e-5;

  private final Kind kind;
  private final ModelOperator<float[]> operator;
  private final Categories<float[]> categories;
  private final VectorSpace space;
  private final List<float[]> models;
  private final double[] floors;
  private final double[] ceilings;

  private OneStepRecall(
      Kind kind,
      ModelOperator<float[]> operator,
      Categories<float[]> categories,
      double[] floors,
      double[] ceilings) {
    this.kind = kind;
    this.operator = operator;
    this.categories = categories;
    this.space = new VectorSpace(categories.prototype(0).length);
    categories.prototypes().forEach(space::check);
    this.models = operator.applyAll(categories.prototypes());
    this.floors = floors;
    this.ceilings = ceilings;
    int thresholds = kind == Kind.THRESHOLDED ? categories.size() : 0;
    Require.that(
        floors.length == thresholds && ceilings.length == thresholds,
        "%d lower and %d upper thresholds do not fit %d categories",
        floors.length,
        ceilings.length,
        categories.size());
    for (int j = 0; j < models.size(); j++) {
      Require.that(!space.isZero(models.get(j)), "the model of '%s' is 0", categories.label(j));
    }
    categories.all().stream().forEach(this::checkSeparated);
  }

  /**
   * Returns the operator with a<sub>j</sub> = (Tφ, Tω<sub>j</sub>) / (Tω<sub>j</sub>,
   * Tω<sub>j</sub>) (1.16). It recalls a prototype exactly only if the models are orthogonal.
   */
  public static OneStepRecall linear(
      ModelOperator<float[]> operator, Categories<float[]> categories) {
    return new OneStepRecall(Kind.LINEAR, operator, categories, new double[0], new double[0]);
  }

  /**
   * Returns the operator that sets a<sub>j</sub> to 0 up to a magnitude of b<sub>j</sub>, and to ±1
   * from 1 − c<sub>j</sub> (1.46-1.48). It recalls each prototype exactly.
   *
   * @param floors b<sub>j</sub>, at least the magnitude of a<sub>j</sub> at every other prototype
   * @param ceilings 1 − c<sub>j</sub>, above b<sub>j</sub> and at most 1
   */
  public static OneStepRecall thresholded(
      ModelOperator<float[]> operator,
      Categories<float[]> categories,
      double[] floors,
      double[] ceilings) {
    return new OneStepRecall(
        Kind.THRESHOLDED, operator, categories, floors.clone(), ceilings.clone());
  }

  /** Returns the thresholded operator whose thresholds lie as far apart as the prototypes allow. */
  public static OneStepRecall thresholded(
      ModelOperator<float[]> operator, Categories<float[]> categories) {
    OneStepRecall linear = linear(operator, categories);
    double[] floors = new double[categories.size()];
    for (int i = 0; i < floors.length; i++) {
      for (int j = 0; j < floors.length; j++) {
        floors[j] =
            i == j
                ? floors[j]
                : Math.max(floors[j], Math.abs(linear.projection(linear.models.get(i), j)));
      }
    }
    double[] ceilings = new double[floors.length];
    Arrays.fill(ceilings, 1);
    return thresholded(operator, categories, floors, ceilings);
  }

  /**
   * Returns the operator whose coefficients sum to 1 and are in proportion to 1 / ‖Tφ −
   * Tω<sub>j</sub>‖ (1.51). It recalls each prototype exactly.
   */
  public static OneStepRecall inverseDistance(
      ModelOperator<float[]> operator, Categories<float[]> categories) {
    return new OneStepRecall(
        Kind.INVERSE_DISTANCE, operator, categories, new double[0], new double[0]);
  }

  private void checkSeparated(int j) {
    for (int i = 0; i < models.size() && kind != Kind.LINEAR; i++) {
      double cross = Math.abs(projection(models.get(i), j));
      boolean apart =
          kind == Kind.THRESHOLDED
              ? cross <= floors[j] + MARGIN / 2 && cross < 1 - 3 * MARGIN
              : !space.same(models.get(i), models.get(j));
      Require.that(
          i == j || apart,
          "'%s' cannot be separated from '%s', whose prototype calls it up with a strength of %.6g",
          categories.label(j),
          categories.label(i),
          cross);
    }
    if (kind == Kind.THRESHOLDED) {
      Require.that(
          floors[j] >= 0 && floors[j] + 2 * MARGIN < ceilings[j] && ceilings[j] <= 1,
          "the thresholds of '%s' must rise between 0 and 1, not be %s and %s",
          categories.label(j),
          floors[j],
          ceilings[j]);
    }
  }

  /** Returns A(Tφ). Applying it again and again gives the iteration 1.20, but for scale. */
  public float[] apply(float[] pattern) {
    return space.blend(models, coefficients(pattern));
  }

  /** Returns how strongly the pattern calls up each prototype. */
  public double[] coefficients(float[] pattern) {
    space.check(pattern);
    float[] model = operator.apply(pattern);
    double[] values = new double[models.size()];
    Arrays.setAll(
        values,
        j ->
            switch (kind) {
              case LINEAR -> projection(model, j);
              case THRESHOLDED -> cut(projection(model, j), j);
              case INVERSE_DISTANCE -> -Math.log(distance(model, models.get(j)));
            });
    return kind == Kind.INVERSE_DISTANCE
        ? Similarities.of(Scores.of(values), categories.all(), categories).toArray()
        : values;
  }

  private double projection(float[] model, int j) {
    return Prototypes.dot(Vectors.widen(model), Vectors.widen(models.get(j)))
        / Prototypes.dot(Vectors.widen(models.get(j)), Vectors.widen(models.get(j)));
  }

  private double cut(double coefficient, int j) {
    if (Math.abs(coefficient) <= floors[j] + MARGIN) {
      return 0;
    }
    return Math.abs(coefficient) >= ceilings[j] - MARGIN ? Math.signum(coefficient) : coefficient;
  }

  private double distance(float[] model, float[] prototype) {
    double[] difference =
        Vectors.widen(space.blend(List.of(model, prototype), new double[] {1, -1}));
    return space.same(prototype, model) ? 0 : Math.sqrt(Prototypes.dot(difference, difference));
  }

  @Override
  public String partName() {
    return "one-step-recall";
  }

  @Override
  public void save(PartWriter out) {
    out.writeEnum(kind).write(operator).write(categories).write(floors).write(ceilings);
  }

  static OneStepRecall read(PartReader in) {
    return new OneStepRecall(
        in.readEnum(Kind.class),
        in.read(ModelOperator.class),
        in.read(Categories.class),
        in.read(double[].class),
        in.read(double[].class));
  }
}
