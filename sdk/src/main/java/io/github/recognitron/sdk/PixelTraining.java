package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.copies.Repeats;
import io.github.recognitron.classifiers.nets.VariedNet;
import io.github.recognitron.classifiers.nets.VariedNet.Variation;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.operators.pixels.PictureTile;
import io.github.recognitron.operators.pixels.PixelSample;
import io.github.recognitron.operators.pixels.PixelVariation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Trains a {@link PixelRecognizer} on a sample of the labelled pixels. */
final class PixelTraining {
  private PixelTraining() {}

  static PixelRecognizer train(List<MaskedPicture> pictures, Job job) {
    Require.that(!pictures.isEmpty(), "there are no pictures to learn from");
    int channels = pictures.stream().mapToInt(p -> p.picture().channels()).max().orElseThrow();
    List<PixelSample> samples = PixelSample.draw(pictures, channels, job);
    int[] colours = samples.stream().mapToInt(PixelSample::colour).distinct().sorted().toArray();
    List<String> labels = Arrays.stream(colours).mapToObj(PixelRecognizer::label).toList();
    TrainingSet<float[]> pixels =
        TrainingSet.of(
            samples.stream()
                .map(
                    s ->
                        new Example<>(
                            s.pattern(),
                            labels.get(Arrays.binarySearch(colours, s.colour())),
                            place(s, pictures)))
                .toList());
    Fit<float[]> fit =
        new VariedNet(
                Stream.of(PixelVariation.values()).<Variation>map(each -> each::vary).toList())
            .fit(pixels, PixelSample.halves(samples), job);
    Assembly<float[]> assembly =
        Pipeline.<float[]>defaults()
            .withRefusalRate(0)
            .withoutRestoring()
            .fit(
                new VectorSpace(PictureTile.dimension(channels)),
                ConstantCoordinate.OPERATOR,
                pixels.subset(fit.judged()),
                alreadyFitted(fit, pixels),
                job);
    return new PixelRecognizer(assembly, channels, colours);
  }

  /** Only the judged pixels go through the pipeline, which may drop copies among them. */
  private static Scorer<float[]> alreadyFitted(Fit<float[]> fit, TrainingSet<float[]> pixels) {
    Map<Object, Scores> heldOut = new HashMap<>();
    for (int k = 0; k < fit.judged().size(); k++) {
      heldOut.put(Repeats.key(pixels.input(fit.judged().get(k))), fit.heldOut().get(k));
    }
    return (models, job) ->
        Fit.of(
            fit.discriminant(),
            models.inputs().stream().map(Repeats::key).map(heldOut::get).toList());
  }

  private static String place(PixelSample sample, List<MaskedPicture> pictures) {
    return pictures.get(sample.picture()).name() + " at (" + sample.x() + ", " + sample.y() + ")";
  }
}
