package io.github.recognitron.sdk;

import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Discriminant;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.codec.Part;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.operators.ConstantChannel;
import io.github.recognitron.operators.convolution.ConvolutionFeatures;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Scores a series by a linear function of its convolution features and its length. Its misfit is
 * its gap from the leading category's examples, as a multiple of the limit.
 */
record SeriesDiscriminant(
    ConvolutionFeatures convolutions,
    SeriesWeighting weighting,
    Discriminant<float[]> linear,
    SeriesMisfit misfit,
    SeriesMisfit.Gap limits)
    implements Discriminant<Sequence>, Part {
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
            i -> scores.get(i).withMisfit(misfit.of(series.get(i), scores.get(i).leader(), limits)))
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
        SeriesMisfit.read(in, convolutions),
        new SeriesMisfit.Gap(in.readDouble(), in.readDouble()));
  }
}
