package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.LeastSquares;
import io.github.recognitron.classifiers.Spans;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.operators.ConstantChannel;
import io.github.recognitron.operators.convolution.ConvolutionFeatures;
import io.github.recognitron.operators.convolution.SeriesWeighting;
import io.github.recognitron.similarity.series.SeriesMisfit;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Scores a series by a linear function of its convolution features and its length. Its misfit is
 * the larger of two, each a multiple of its limit: what the leading category's examples leave
 * unexplained of those features, and its gap from them in shape and texture, to which the features
 * can be blind.
 */
record SeriesDiscriminant(
    ConvolutionFeatures convolutions,
    SeriesWeighting weighting,
    Discriminant<float[]> linear,
    SeriesMisfit misfit,
    SeriesMisfit.Gap limits)
    implements Discriminant<Sequence>, Part {
  /** Past 5,000 examples there are fewer dilations, to hold the features near 200 MB. */
  private static final int EXAMPLES_TIMES_DILATIONS = 50_000;

  private static final int FEWEST_DILATIONS = 4;

  static Fit<Sequence> fit(TrainingSet<Sequence> models, Job job) {
    TrainingSet<Sequence> series = models.map(ConstantChannel::strip, job);
    int dilations =
        Math.min(ConvolutionFeatures.DEFAULT_DILATIONS, EXAMPLES_TIMES_DILATIONS / series.size());
    ConvolutionFeatures convolutions =
        ConvolutionFeatures.fit(series.inputs(), Math.max(FEWEST_DILATIONS, dilations), job);
    Job.Step step = job.begin("convolving", series.size());
    List<float[]> raw =
        job.map(
            series.size(),
            i -> {
              step.advance(1);
              return convolutions.features(series.input(i));
            });
    SeriesWeighting weighting = SeriesWeighting.of(raw, series.inputs());
    TrainingSet<float[]> features =
        series.withInputs(
            job.map(raw.size(), i -> weighting.apply(raw.get(i), series.input(i).length())));
    Fit<float[]> linear = Spans.judging(LeastSquares.overFeatures(features, job), features, job);

    SeriesMisfit misfit =
        new SeriesMisfit(
            convolutions.usedChannels(),
            convolutions.length(),
            series.inputs(),
            series.categories());
    int[] groups = series.groups();
    List<SeriesMisfit.Gap> gaps =
        job.map(linear.judged().size(), k -> misfit.heldOut(linear.judged().get(k), groups));
    SeriesMisfit.Gap limits = SeriesMisfit.limits(gaps);
    return linear
        .withDiscriminant(
            new SeriesDiscriminant(convolutions, weighting, linear.discriminant(), misfit, limits))
        .withHeldOut(
            job.map(gaps.size(), k -> atLeast(linear.heldOut().get(k), gaps.get(k).over(limits))))
        .withForeignMisfit(1);
  }

  private static Scores atLeast(Scores scores, double misfit) {
    return scores.withMisfit(Math.max(scores.misfit(), misfit));
  }

  @Override
  public Scores score(Sequence model, CategorySet among) {
    return scoreAll(List.of(model), List.of(among)).get(0);
  }

  @Override
  public List<Scores> scoreAll(List<Sequence> models, List<CategorySet> among) {
    List<Sequence> series = models.stream().map(ConstantChannel::strip).toList();
    List<Scores> scores =
        linear.scoreAll(
            series.stream()
                .map(s -> weighting.apply(convolutions.features(s), s.length()))
                .toList(),
            among);
    return IntStream.range(0, series.size())
        .mapToObj(
            i -> atLeast(scores.get(i), misfit.of(series.get(i), scores.get(i).leader(), limits)))
        .toList();
  }

  @Override
  public String partName() {
    return "series-discriminant";
  }

  @Override
  public void save(PartWriter out) {
    out.write(convolutions);
    weighting.save(out);
    out.write(linear);
    misfit.save(out);
    out.writeDouble(limits.shape()).writeDouble(limits.texture());
  }

  static SeriesDiscriminant read(PartReader in) {
    ConvolutionFeatures convolutions = in.read(ConvolutionFeatures.class);
    return new SeriesDiscriminant(
        convolutions,
        SeriesWeighting.read(in),
        in.read(Discriminant.class),
        SeriesMisfit.read(in, convolutions.usedChannels(), convolutions.length()),
        new SeriesMisfit.Gap(in.readDouble(), in.readDouble()));
  }
}
