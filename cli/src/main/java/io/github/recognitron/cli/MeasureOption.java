package io.github.recognitron.cli;

import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.ClassifierTrainer;
import io.github.recognitron.sdk.Scorers;
import io.github.recognitron.similarity.Distances;
import io.github.recognitron.similarity.FrameDistance;
import io.github.recognitron.similarity.TimeWarp;
import io.github.recognitron.similarity.Window;
import java.util.Optional;
import picocli.CommandLine.Option;

/** {@code --measure}, which puts another scorer in the place of a kind's usual one. */
final class MeasureOption {
  private MeasureOption() {}

  /** For kinds whose patterns are vectors. */
  static final class OfVectors {
    enum VectorMeasure {
      PARZEN,
      NEAREST,
      MANHATTAN,
      ELLIPSOID,
      DICE,
      JACCARD,
      COSINE,
      NET,
      QUADRATIC,
      TREES,
      KERNEL
    }

    @AppliesTo("train")
    @Option(
        names = "--measure",
        paramLabel = "NAME",
        description =
            "In place of the usual scorer: parzen, nearest, manhattan, ellipsoid, dice, jaccard, cosine, net,"
                + " quadratic, trees or kernel.")
    Optional<VectorMeasure> name = Optional.empty();

    <I, M extends Classifier<I, float[]>> ClassifierTrainer<I, float[], M> apply(
        ClassifierTrainer<I, float[], M> usual) {
      return name.map(OfVectors::scorer).map(usual::withScorer).orElse(usual);
    }

    private static Scorer<float[]> scorer(VectorMeasure name) {
      return switch (name) {
        case PARZEN -> Scorers.parzen();
        case NEAREST -> Scorers.nearest();
        case MANHATTAN ->
            Scorers.overVectors(space -> Scorers.nearest(Distances.minkowski(space, 1)));
        case ELLIPSOID -> Scorers.ellipsoid();
        case DICE -> Scorers.dice();
        case JACCARD -> Scorers.jaccard();
        case COSINE -> Scorers.innerProduct();
        case NET -> Scorers.twoLayerNet();
        case QUADRATIC -> Scorers.quadraticNet();
        case TREES -> Scorers.boostedTrees();
        case KERNEL -> Scorers.leastSquares();
      };
    }
  }

  /** For kinds whose patterns are sequences. */
  static final class OfSequences {
    enum SequenceMeasure {
      WARPING,
      PARZEN
    }

    @AppliesTo("train")
    @Option(
        names = "--measure",
        paramLabel = "NAME",
        description = "In place of the usual scorer: warping, or parzen over it.")
    Optional<SequenceMeasure> name = Optional.empty();

    <I, M extends Classifier<I, Sequence>> ClassifierTrainer<I, Sequence, M> apply(
        ClassifierTrainer<I, Sequence, M> usual) {
      return name.map(OfSequences::scorer).map(usual::withScorer).orElse(usual);
    }

    private static Scorer<Sequence> scorer(SequenceMeasure name) {
      return switch (name) {
        case WARPING -> Scorers.timeWarping();
        case PARZEN -> Scorers.parzen(TimeWarp.of(FrameDistance.EUCLIDEAN), Window::gaussian);
      };
    }
  }
}
