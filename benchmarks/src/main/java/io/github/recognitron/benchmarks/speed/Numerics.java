package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Sequence;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.core.kernel.Matrices;
import io.github.recognitron.operators.audio.Cepstra;
import io.github.recognitron.operators.audio.MelBands;
import io.github.recognitron.operators.convolution.ConvolutionFeatures;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Features and products. */
final class Numerics {
  private static final int BANDS = 26;
  private static final int CEPSTRA = 13;
  private static final int LOW_HERTZ = 100;

  private Numerics() {}

  static Work<?> convolution(Workspace space) throws IOException {
    List<float[]> values = List.of(new Noise().matrix(Workspace.size(1000), 256));
    space.share("series", values);
    List<Sequence> series = values.stream().map(Sequence::of).toList();
    ConvolutionFeatures features =
        ConvolutionFeatures.fit(series, ConvolutionFeatures.DEFAULT_DILATIONS, Job.defaults());
    return Work.scored(() -> features.featuresOfAll(series), all -> all.get(0).length);
  }

  static Work<?> product(Workspace space) throws IOException {
    int size = 512;
    Noise noise = new Noise();
    float[][] left = noise.matrix(size, size);
    float[][] right = noise.matrix(size, size);
    float[][] sum = new float[size][size];
    space.share("left", List.of(left));
    space.share("right", List.of(right));
    return new Work<>(
        () -> {
          Matrices.clear(sum);
          Kernels.chosen().addProduct(left, right, sum);
          return sum;
        },
        Work::flat);
  }

  static Work<?> longCepstra(Workspace space) throws IOException {
    Audio speech = space.data().speech("phonemes/test");
    int length = Math.min(speech.length(), Workspace.size(120) * speech.rate());
    return cepstra(space, List.of(Audio.of(speech.samples(0, length), speech.rate())));
  }

  static Work<?> shortCepstra(Workspace space) throws IOException {
    return cepstra(space, Workspace.shrunk(Words.split(space, 0).queries()));
  }

  private static Work<?> cepstra(Workspace space, List<Audio> clips) throws IOException {
    int rate = clips.get(0).rate();
    space.share("clips", clips.stream().map(Audio::samples).toList());
    space.share("settings", rate, BANDS, CEPSTRA, LOW_HERTZ);
    MelBands bands = new MelBands(BANDS, LOW_HERTZ, rate / 2.0, 0.025);
    Cepstra cepstra = Cepstra.of(BANDS, CEPSTRA);
    return new Work<>(
        () ->
            clips.stream()
                .map(clip -> cepstra.apply(Cepstra.relativeLogs(bands.powers(clip), 1e-6)))
                .toList(),
        all -> Work.flat(all.stream().flatMap(Stream::of).toArray(float[][]::new)));
  }
}
