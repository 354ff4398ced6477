package io.github.recognitron.cli.report;

import io.github.recognitron.cli.report.Blocks.Share;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.sdk.PixelRecognizer;
import io.github.recognitron.sdk.Recognition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** The pages of the pixel recogniser. An instance gathers one evaluation, an image at a time. */
public final class PixelPages {
  private static final int WORST = 5;

  /** A mask holds no probabilities, so about so many pixels are recalled again for theirs. */
  private static final int SAMPLE = 5000;

  /** The least sure pixel is sought on a grid of so many each way. */
  private static final int GRID = 8;

  private final Report report;
  private final PixelRecognizer model;
  private final Scorecard card;
  private final int images;
  private final SplittableRandom random = new SplittableRandom(0);
  private final List<Marked> worst = new ArrayList<>();
  private int faulty;

  private record Marked(MaskedPicture source, Mask found, double error) {}

  /** Starts the evaluation of so many images. */
  public PixelPages(Report report, PixelRecognizer model, int images) {
    this.report = report;
    this.model = model;
    this.images = images;
    this.card = new Scorecard(model.labels(), "pixels");
  }

  /** Adds one image's mask, with rows of a label, its pixels and their share. */
  public static void recognition(
      Report report,
      String input,
      PixelRecognizer model,
      Picture picture,
      Mask mask,
      List<List<?>> areas) {
    Thumbnail small = new Thumbnail(picture);
    report.result(
        input,
        List.of("width", "height", "labels found"),
        List.of(mask.width(), mask.height(), areas.size()),
        () ->
            Html.join(
                small.row(
                    small.photo("image", small::colour),
                    small.mask("mask", mask),
                    small.borders(mask)),
                Blocks.table(
                    List.of("label", "pixels", "share"),
                    areas.stream()
                        .map(a -> List.of(a.get(0), a.get(1), new Share((Double) a.get(2))))
                        .toList()),
                leastSure(model, picture)));
  }

  private static Html leastSure(PixelRecognizer model, Picture picture) {
    record Pixel(int x, int y, Recognition<float[]> result) {}
    List<Pixel> pixels = new ArrayList<>();
    for (int i = 0; i < GRID * GRID; i++) {
      int x = (int) ((i % GRID + 0.5) / GRID * picture.width());
      int row = i / GRID;
      int y = (int) ((row + 0.5) / GRID * picture.height());
      pixels.add(new Pixel(x, y, model.recognize(picture, x, y)));
    }
    Pixel least =
        Collections.min(pixels, Comparator.comparingDouble(p -> p.result().probability()));
    return Blocks.folded(
        "Stages of recall for the pixel at ("
            + least.x()
            + ", "
            + least.y()
            + "), the least sure of "
            + pixels.size()
            + " on a grid",
        Stages.of(least.result().recall()));
  }

  /** Counts one image's labelled pixels against the mask that was found. */
  public void add(MaskedPicture source, Mask found) {
    Mask truth = source.mask();
    Map<List<Integer>, Long> pairs = new HashMap<>();
    for (int y = 0; y < truth.height(); y++) {
      for (int from = 0, x = 1; x <= truth.width(); x++) {
        if (x == truth.width()
            || truth.colour(x, y) != truth.colour(from, y)
            || found.colour(x, y) != found.colour(from, y)) {
          pairs.merge(
              List.of(truth.colour(from, y), found.colour(from, y)), (long) x - from, Long::sum);
          from = x;
        }
      }
    }
    pairs.keySet().removeIf(pair -> pair.get(0) == Mask.UNLABELLED);
    long labelled = 0;
    long wrong = 0;
    for (var entry : pairs.entrySet()) {
      List<String> pair = entry.getKey().stream().map(PixelRecognizer::label).toList();
      card.confusion().add(pair.get(0), pair.get(1), entry.getValue());
      labelled += entry.getValue();
      wrong += pair.get(0).equals(pair.get(1)) ? 0 : entry.getValue();
    }
    sample(source, labelled);
    if (wrong > 0) {
      faulty++;
      worst.add(new Marked(source, found, (double) wrong / (double) labelled));
      worst.sort(Comparator.comparingDouble(Marked::error).reversed());
      worst.subList(Math.min(WORST, worst.size()), worst.size()).clear();
    }
  }

  /** Recalls an even, random sample of the labelled pixels, however few and scattered they are. */
  private void sample(MaskedPicture source, long labelled) {
    Mask truth = source.mask();
    double chance = Math.ceil((double) SAMPLE / images) / (double) Math.max(1, labelled);
    for (int y = 0; y < truth.height(); y++) {
      for (int x = 0; x < truth.width(); x++) {
        if (truth.colour(x, y) != Mask.UNLABELLED && random.nextDouble() < chance) {
          Recognition<float[]> result = model.recognize(source.picture(), x, y);
          card.reliability()
              .add(
                  result.probability(),
                  result.bestGuess().equals(PixelRecognizer.label(truth.colour(x, y))));
        }
      }
    }
  }

  /** Fills the page of {@code evaluate}. */
  public void finish() {
    card.addTo(
        report,
        Blocks.figures(
            "accuracy", Blocks.percent(card.confusion().accuracy()),
            "images", images,
            "labelled pixels", card.confusion().total()),
        "It is measured on "
            + Blocks.value(card.reliability().total())
            + " random pixels, about as many from each image.",
        worst.isEmpty()
            ? List.of()
            : List.of(
                Html.join(worst.stream().map(PixelPages::mistakes).toList()),
                Blocks.onlyFirst(worst.size(), faulty, "images with a wrong pixel")));
  }

  private static Html mistakes(Marked marked) {
    Thumbnail small = new Thumbnail(marked.source().picture());
    Mask truth = marked.source().mask();
    int orange = Integer.decode(Chart.ORANGE);
    return Html.join(
        Html.of(
            "<p><b>{} wrong</b> in {}</p>",
            Blocks.percent(marked.error()),
            Blocks.label(marked.source().name())),
        small.row(
            small.photo("image", small::colour),
            small.mask("truth", truth),
            small.mask("result", marked.found()),
            small.figure(
                "png",
                "wrong pixels",
                (x, y) ->
                    truth.colour(x, y) == Mask.UNLABELLED
                            || truth.colour(x, y) == marked.found().colour(x, y)
                        ? 0xf1f4f7
                        : orange)));
  }
}
