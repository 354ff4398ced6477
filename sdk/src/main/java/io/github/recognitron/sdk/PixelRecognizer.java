package io.github.recognitron.sdk;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.pixels.PictureTile;
import io.github.recognitron.operators.pixels.PictureTile.Area;
import io.github.recognitron.operators.pixels.PixelSample;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Labels every pixel of a grey or colour picture from what lies within 40 pixels of it. A label is
 * a colour of the training masks, spelt {@code #rrggbb}.
 *
 * <p>Each pixel's 8-neighbourhoods at three scales are recalled through a two-layer net. T is the
 * 8-neighbour operator that keeps scale; its basis is complete, so it only divides by the constant
 * coordinate. Every pixel gets its best guess: there is no "unknown".
 */
public final class PixelRecognizer implements Recognizer<Picture, Mask> {
  /** The most colours in the training masks. */
  public static final int MOST_LABELS = PixelSample.MOST_COLOURS;

  private final OnePixel classifier;
  private final int channels;
  private final int[] colours;

  PixelRecognizer(Assembly<float[]> assembly, int channels, int[] colours) {
    this.classifier = new OnePixel(assembly);
    this.channels = channels;
    this.colours = colours;
    Require.that(
        colours.length <= MOST_LABELS
            && Arrays.stream(colours).allMatch(colour -> colour >= 0 && colour <= 0xffffff)
            && Arrays.stream(colours)
                .mapToObj(PixelRecognizer::label)
                .toList()
                .equals(classifier.labels()),
        "the colours do not fit the labels");
    classifier.engine().space().check(new float[PictureTile.dimension(channels)]);
  }

  /** Returns the label of a mask's colour. */
  public static String label(int colour) {
    return String.format(Locale.ROOT, "#%06x", colour);
  }

  @Override
  public List<String> labels() {
    return classifier.labels();
  }

  @Override
  public List<String> notes() {
    return classifier.notes();
  }

  /** Returns the engine, whose T, SM and BSC meet the axioms. */
  public RecallEngine<float[]> engine() {
    return classifier.engine();
  }

  /** Labels a picture on the calling thread. */
  @Override
  public Mask recognize(Picture picture) {
    return recognize(picture, Job.defaults().withThreads(1));
  }

  /**
   * Labels a picture tile by tile, on the job's threads. The result takes a byte a pixel, and each
   * thread works in about 6 MB. A colour picture is turned to grey for a recogniser of grey ones.
   */
  public Mask recognize(Picture picture, Job job) {
    List<Area> areas = Area.cover(picture);
    byte[] categories = new byte[picture.width() * picture.height()];
    Job.Step step = job.begin("labelling pixels", areas.size());
    Job rows = areas.size() == 1 ? job : job.withThreads(1);
    job.forEach(
        areas.size(),
        a -> {
          Area area = areas.get(a);
          PictureTile tile = new PictureTile(picture, channels, area);
          rows.forEach(
              area.bottom() - area.top(),
              row -> labelRow(tile, area, area.top() + row, categories, picture.width()));
          step.advance(1);
        });
    return new Labelled(picture.width(), picture.height(), categories, colours);
  }

  private void labelRow(PictureTile tile, Area area, int y, byte[] categories, int width) {
    List<Recall<float[]>> recalls =
        engine()
            .recallAll(
                Lists.computed(area.right() - area.left(), i -> tile.pattern(area.left() + i, y)));
    for (int i = 0; i < recalls.size(); i++) {
      categories[y * width + area.left() + i] = (byte) recalls.get(i).bestGuess();
    }
  }

  @Override
  public List<Mask> recognizeAll(List<Picture> pictures, Job job) {
    Job.Step step = job.begin("labelling pictures", 100L * pictures.size());
    return job.map(
        pictures.size(), i -> recognize(pictures.get(i), step.share(100).withThreads(1)));
  }

  /** Recognises one pixel, with its probabilities, candidates and stages. */
  public Recognition<float[]> recognize(Picture picture, int x, int y) {
    return classifier.recognize(encode(picture, x, y));
  }

  /** Returns one pixel's pattern, for the {@link #engine}. */
  public float[] encode(Picture picture, int x, int y) {
    Require.that(
        x >= 0 && x < picture.width() && y >= 0 && y < picture.height(),
        "(%d, %d) is outside a picture of %d by %d pixels",
        x,
        y,
        picture.width(),
        picture.height());
    return new PictureTile(picture, channels, new Area(x, y, x + 1, y + 1)).pattern(x, y);
  }

  /**
   * Labels pictures and compares the pixels that their masks label, for each taught or true label.
   */
  public List<Overlap> evaluate(List<MaskedPicture> pictures, Job job) {
    return evaluate(pictures, job, (source, found) -> {});
  }

  /** Evaluates, and shows each picture in turn to a listener, with the mask that was found. */
  public List<Overlap> evaluate(
      List<MaskedPicture> pictures, Job job, BiConsumer<MaskedPicture, Mask> listener) {
    OverlapCounts counts = new OverlapCounts(colours);
    Job.Step step = job.begin("evaluating", 100L * pictures.size());
    for (MaskedPicture source : pictures) {
      Mask found = recognize(source.picture(), step.share(100));
      counts.add(source, found);
      listener.accept(source, found);
    }
    return counts.overlaps();
  }

  @Override
  public String partName() {
    return "pixels";
  }

  @Override
  public void save(PartWriter out) {
    classifier.save(out);
    out.writeInt(channels).write(colours);
  }

  static PixelRecognizer read(PartReader in) {
    return new PixelRecognizer(Assembly.read(in), in.readInt(), in.read(int[].class));
  }

  /**
   * How one label's true pixels and its guessed pixels overlap.
   *
   * @param pixels how many pixels have the label
   * @param guesses how many were given it
   * @param right how many rightly
   */
  public record Overlap(String label, long pixels, long guesses, long right) {
    /** Returns the intersection over the union, or 1 if both are empty. */
    public double share() {
      return pixels + guesses == 0 ? 1 : (double) right / (pixels + guesses - right);
    }
  }

  /** Classifies ready patterns. It is saved only as a piece of the whole recogniser. */
  private static final class OnePixel extends Classifier<float[], float[]> {
    OnePixel(Assembly<float[]> assembly) {
      super(assembly);
    }

    @Override
    public OnePixel withRefusalRate(double share) {
      return new OnePixel(assembly().withRefusalRate(share));
    }

    @Override
    public float[] encode(float[] pattern) {
      return pattern;
    }

    @Override
    public String partName() {
      return "one-pixel";
    }

    @Override
    public void save(PartWriter out) {
      assembly().save(out);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Labelled(int width, int height, byte[] categories, int[] colours) implements Mask {
    @Override
    public int colour(int x, int y) {
      return colours[
          Byte.toUnsignedInt(
              categories[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)])];
    }
  }
}
