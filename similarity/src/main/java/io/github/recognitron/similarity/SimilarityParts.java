package io.github.recognitron.similarity;

import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Distance;
import io.github.recognitron.core.ModelOperator;
import io.github.recognitron.core.SimilarityMeasure;
import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.similarity.formulas.Coefficient;
import io.github.recognitron.similarity.formulas.DeadZone;
import io.github.recognitron.similarity.formulas.StandardShaping;
import io.github.recognitron.similarity.formulas.Unlikeness;
import io.github.recognitron.similarity.formulas.VectorDistance;
import io.github.recognitron.similarity.formulas.WindowedDistance;
import io.github.recognitron.similarity.measures.BoostedSimilarity;
import io.github.recognitron.similarity.measures.DistanceSimilarity;
import io.github.recognitron.similarity.measures.GeneralizedSimilarity;
import io.github.recognitron.similarity.measures.LikestExample;
import io.github.recognitron.similarity.measures.ParzenPosterior;
import io.github.recognitron.similarity.measures.ThresholdedSimilarity;
import io.github.recognitron.similarity.picture.PatchResemblance;
import io.github.recognitron.similarity.picture.PatchWarp;
import io.github.recognitron.similarity.scoring.NeighbourScorer;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class SimilarityParts implements PartCatalog {
  /** For the service loader. */
  public SimilarityParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "boosted-similarity" ->
          new BoostedSimilarity<Object>(
              in.read(SimilarityMeasure.class),
              in.read(ModelOperator.class),
              in.read(Discriminant.class));
      case "coefficient" ->
          new Coefficient(
              in.readEnum(Coefficient.Kind.class),
              in.read(InnerProductSpace.class),
              in.readDouble());
      case "dead-zone" -> new DeadZone(in.readDouble(), in.readDouble(), in.read(Shaping.class));
      case "distance-similarity" ->
          new DistanceSimilarity<Object, Object>(
              in.read(Exemplars.class),
              in.read(Distance.class),
              in.readList(Shaping.class),
              in.readBoolean());
      case "ellipsoid" -> new Ellipsoid(in.read(float[][].class));
      case "exemplars" -> Exemplars.read(in);
      case "generalized-similarity" ->
          new GeneralizedSimilarity<Object>(in.read(SimilarityMeasure.class));
      case "inner-product-space" -> InnerProductSpace.read(in);
      case "likest-example" ->
          new LikestExample<Object, Object>(
              in.read(Exemplars.class), in.readList(Likeness.class), in.readBoolean());
      case "parzen-posterior" ->
          new ParzenPosterior<Object, Object>(
              in.read(Exemplars.class), in.read(Likeness.class), in.readBoolean());
      case "patch-resemblance" -> PatchResemblance.read(in);
      case "patch-warp" -> new PatchWarp(in.readInt(), in.readInt());
      case "retrieval" -> Retrieval.read(in);
      case "shaping" ->
          new StandardShaping(
              in.readEnum(StandardShaping.Kind.class), in.readDouble(), in.readDouble());
      case "thresholded-similarity" ->
          new ThresholdedSimilarity<Object>(
              in.read(Exemplars.class), in.read(Discriminant.class), in.readList(Thresholds.class));
      case "thresholds" -> Thresholds.read(in);
      case "unlikeness" -> new Unlikeness<Object>(in.read(Likeness.class), in.readBoolean());
      case "vector-distance" ->
          new VectorDistance(
              in.readEnum(VectorDistance.Kind.class),
              in.read(InnerProductSpace.class),
              in.readDouble());
      case "window" -> Window.read(in);
      case "windowed-distance" ->
          new WindowedDistance<Object>(in.read(Window.class), in.read(Distance.class));
      case "sequence-space" -> new SequenceSpace(in.readInt());
      case "time-warp" -> TimeWarp.read(in);
      case "frame-distance" -> in.readEnum(FrameDistance.class);
      case "lock-step" -> new LockStep(in.read(Distance.class));
      case "warp-resemblance" -> new WarpResemblance(in.read(TimeWarp.class), in.readDouble());
      default -> NeighbourScorer.read(name, in);
    };
  }
}
