package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.operators.ConstantChannel;
import io.github.recognitron.operators.convolution.ConvolutionFeatures;
import java.util.ArrayList;
import java.util.List;

/** Fits the engine of a {@link SeriesRecognizer} to series on the common scale. */
final class SeriesTraining {
  /** Past 5,000 examples there are fewer dilations, to hold the features near 200 MB. */
  private static final int EXAMPLES_TIMES_DILATIONS = 50_000;

  private static final int FEWEST_DILATIONS = 4;

  private SeriesTraining() {}

  static Fit<Sequence> fit(TrainingSet<Sequence> models, Job job) {
    TrainingSet<Sequence> series = models.map(ConstantChannel::strip, job);
    int dilations =
        Math.max(
            FEWEST_DILATIONS,
            Math.min(
                ConvolutionFeatures.DEFAULT_DILATIONS, EXAMPLES_TIMES_DILATIONS / series.size()));
    ConvolutionFeatures convolutions = ConvolutionFeatures.fit(series.inputs(), dilations, job);
    Job.Step step = job.begin("convolving", series.size());
    List<float[]> features =
        job.map(
            series.size(),
            i -> {
              float[] found = convolutions.features(series.input(i));
              step.advance(1);
              return found;
            });
    SeriesWeighting weighting = SeriesWeighting.of(features, series.inputs());
    Fit<float[]> linear =
        LeastSquares.overFeatures(
            series.withInputs(
                job.map(
                    series.size(),
                    i -> weighting.apply(features.get(i), series.input(i).length()))),
            job);
    SeriesMisfit misfit = new SeriesMisfit(convolutions, series.inputs(), series.categories());
    List<SeriesMisfit.Gap> gaps =
        job.map(linear.judged().size(), k -> misfit.heldOut(linear.judged().get(k)));
    SeriesMisfit.Gap limits = SeriesMisfit.limits(gaps);
    List<Scores> heldOut = new ArrayList<>();
    for (int k = 0; k < gaps.size(); k++) {
      double times = gaps.get(k).over(limits);
      heldOut.add(linear.heldOut().get(k).withMisfit(Double.isFinite(times) ? times : 0));
    }
    return new Fit<>(
        new SeriesDiscriminant(convolutions, weighting, linear.discriminant(), misfit, limits),
        linear.judged(),
        heldOut,
        1);
  }
}
