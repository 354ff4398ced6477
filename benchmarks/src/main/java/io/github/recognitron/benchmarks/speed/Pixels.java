package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.sdk.PixelRecognizer;
import io.github.recognitron.sdk.Recognizers;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** Labelling every pixel of some pictures. */
final class Pixels {
  private Pixels() {}

  static Work<?> label(Workspace space, Job job) throws IOException {
    List<MaskedPicture> train = shared(space, "train", Integer.MAX_VALUE);
    List<MaskedPicture> test = shared(space, "test", 4);
    PixelRecognizer model =
        space.model("pixels", PixelRecognizer.class, () -> Recognizers.pixels().train(train));
    List<Picture> pictures = test.stream().map(MaskedPicture::picture).toList();
    return Work.scored(() -> model.recognizeAll(pictures, job), masks -> accuracy(masks, test));
  }

  private static List<MaskedPicture> shared(Workspace space, String half, int most)
      throws IOException {
    List<MaskedPicture> all =
        Workspace.shrunk(
            ImageFiles.masked(space.data().path("pixels/" + half)).stream().limit(most).toList());
    space.share(half, all.stream().map(masked -> values(masked.picture())).toList());
    space.share(
        half + "-widths", all.stream().mapToInt(masked -> masked.picture().width()).toArray());
    space.share(
        half + "-masks",
        all.stream()
            .map(masked -> Vectors.narrow(colours(masked.mask()).asDoubleStream().toArray()))
            .toList());
    return all;
  }

  static float[] values(Picture picture) {
    int line = picture.width() * picture.channels();
    float[] values = new float[line * picture.height()];
    for (int y = 0; y < picture.height(); y++) {
      picture.read(0, y, picture.width(), values, y * line);
    }
    return values;
  }

  private static IntStream colours(Mask mask) {
    return IntStream.range(0, mask.width() * mask.height())
        .map(i -> mask.colour(i % mask.width(), i / mask.width()));
  }

  private static double accuracy(List<Mask> masks, List<MaskedPicture> test) {
    int[] found = masks.stream().flatMapToInt(Pixels::colours).toArray();
    int[] truth = test.stream().map(MaskedPicture::mask).flatMapToInt(Pixels::colours).toArray();
    return IntStream.range(0, truth.length).filter(i -> found[i] == truth[i]).count()
        / (double) truth.length;
  }
}
