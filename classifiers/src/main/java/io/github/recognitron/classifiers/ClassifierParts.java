package io.github.recognitron.classifiers;

import io.github.recognitron.classifiers.copies.Conflicts;
import io.github.recognitron.classifiers.ensemble.Blending;
import io.github.recognitron.classifiers.ensemble.BoostedTrees;
import io.github.recognitron.classifiers.nets.JudgedDiscriminant;
import io.github.recognitron.classifiers.nets.Layer;
import io.github.recognitron.classifiers.sparse.SparseDiscriminant;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.FeatureMap;
import io.github.recognitron.core.codec.PartCatalog;
import io.github.recognitron.core.codec.PartReader;
import org.jspecify.annotations.Nullable;

/** Reads this module's parts from model files. */
public final class ClassifierParts implements PartCatalog {
  /** For the service loader. */
  public ClassifierParts() {}

  @Override
  public @Nullable Object read(String name, PartReader in) {
    return switch (name) {
      case "conflicts" -> Conflicts.read(in);
      case "blend" -> Blending.read(in);
      case "tree-ensemble" -> BoostedTrees.read(in);
      case "calibration" -> Calibration.read(in);
      case "discriminant-similarity" -> DiscriminantSimilarity.read(in);
      case "feature-discriminant" ->
          new FeatureDiscriminant<Object>(in.read(FeatureMap.class), in.read(Discriminant.class));
      case "kernel-discriminant" -> KernelDiscriminant.read(in);
      case "linear-discriminant" -> new LinearDiscriminant(Layer.read(in));
      case "matern-resemblance" -> new MaternResemblance(Metric.read(in));
      case "judged-discriminant" ->
          new JudgedDiscriminant<Object>(in.read(Discriminant.class), in.read(Discriminant.class));
      case "two-layer-net" -> TwoLayerNet.read(in);
      case "quadratic-net" -> QuadraticNet.read(in);
      case "shortfall" -> new Shortfall<Object>(in.read(Discriminant.class));
      case "spans" -> Spans.read(in);
      case "sparse-discriminant" -> SparseDiscriminant.read(in);
      case "outsiders" -> new Outsiders<Object>(in.read(Discriminant.class), in.readInt());
      default -> null;
    };
  }
}
