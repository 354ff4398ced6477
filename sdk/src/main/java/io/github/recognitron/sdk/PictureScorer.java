package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.FeatureDiscriminant;
import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.operators.picture.EdgeMaps;
import io.github.recognitron.operators.picture.PictureSpace;
import io.github.recognitron.similarity.picture.PatchResemblance;
import io.github.recognitron.similarity.picture.PatchWarp;

/**
 * The usual scorer of whole pictures: kernel least squares over {@link EdgeMaps}. A few figures
 * cannot show how their labels bend, so those are compared under a {@link PatchWarp}.
 */
public record PictureScorer(PictureSpace space) implements Scorer<float[]> {
  /** Warping every pair takes seconds beyond this many examples. */
  private static final int MOST_WARPED = 120;

  /** Maps have a length of 1, so one width and penalty suit all figures. */
  private static final double WIDTH = 0.15;

  private static final double PENALTY = 0.1;

  @Override
  public Fit<float[]> fit(TrainingSet<float[]> models, Job job) {
    EdgeMaps coarse = EdgeMaps.fit(space, models);
    boolean warps = coarse.isCentred() && models.size() <= MOST_WARPED;
    EdgeMaps maps = warps ? EdgeMaps.posed(space) : coarse;
    TrainingSet<float[]> features = models.map(maps::features, job);
    Fit<float[]> fit =
        warps
            ? LeastSquares.overKernel(
                features,
                new PatchResemblance(
                    new PatchWarp(EdgeMaps.FINE, EdgeMaps.DIRECTIONS), EdgeMaps.PARTNERS, WIDTH),
                PENALTY,
                job)
            : LeastSquares.overEvenFeatures(features, job);
    return fit.withDiscriminant(new FeatureDiscriminant<>(maps, fit.discriminant()));
  }
}
