package io.github.recognitron.sdk;

import io.github.recognitron.classifiers.copies.Repeats;
import io.github.recognitron.classifiers.nets.VariedNet;
import io.github.recognitron.classifiers.nets.VariedNet.Variation;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Fit;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.Scorer;
import io.github.recognitron.core.Scores;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.VectorSpace;
import io.github.recognitron.core.codec.PartReader;
import io.github.recognitron.core.codec.PartWriter;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.operators.ConstantCoordinate;
import io.github.recognitron.operators.pixels.PictureTile;
import io.github.recognitron.operators.pixels.PictureTile.Area;
import io.github.recognitron.operators.pixels.PixelSample;
import io.github.recognitron.operators.pixels.PixelVariation;
import io.github.recognitron.recall.Recall;
import io.github.recognitron.recall.RecallEngine;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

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

  private PixelRecognizer(Assembly<float[]> assembly, int channels, int[] colours) {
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
                            pictures.get(s.picture()).name()
                                + " at ("
                                + s.x()
                                + ", "
                                + s.y()
                                + ")"))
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
    Map<Integer, long[]> counts = new HashMap<>();
    IntFunction<long[]> of = colour -> counts.computeIfAbsent(colour, c -> new long[3]);
    Arrays.stream(colours).forEach(colour -> counts.put(colour, new long[3]));
    Job.Step step = job.begin("evaluating", 100L * pictures.size());
    for (MaskedPicture source : pictures) {
      Mask found = recognize(source.picture(), step.share(100));
      for (int y = 0; y < found.height(); y++) {
        for (int x = 0; x < found.width(); x++) {
          int truth = source.mask().colour(x, y);
          if (truth != Mask.UNLABELLED) {
            of.apply(truth)[0]++;
            long[] guessed = of.apply(found.colour(x, y));
            guessed[1]++;
            guessed[2] += truth == found.colour(x, y) ? 1 : 0;
          }
        }
        Require.that(
            counts.size() <= 2 * MOST_LABELS,
            "%s: the masks hold too many colours to be labels",
            source.name());
      }
      listener.accept(source, found);
    }
    Require.that(
        counts.values().stream().anyMatch(count -> count[0] > 0),
        "no pixel of any mask has a label");
    return new TreeMap<>(counts)
        .entrySet().stream()
            .map(
                e ->
                    new Overlap(
                        label(e.getKey()), e.getValue()[0], e.getValue()[1], e.getValue()[2]))
            .toList();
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
