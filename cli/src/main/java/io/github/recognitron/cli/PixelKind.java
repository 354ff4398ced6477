package io.github.recognitron.cli;

import io.github.recognitron.cli.report.PixelPages;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Mask;
import io.github.recognitron.core.MaskedPicture;
import io.github.recognitron.core.Picture;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.sdk.PixelRecognizer;
import io.github.recognitron.sdk.PixelRecognizer.Overlap;
import io.github.recognitron.sdk.Recognizers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** {@code pixels}: images with masks whose colours are the labels. */
final class PixelKind implements Kind<PixelRecognizer> {
  @AppliesTo("recognize")
  @Option(names = "--masks", paramLabel = "DIR", description = "Write each mask to DIR/NAME.png.")
  Optional<Path> masks = Optional.empty();

  @AppliesTo({"train", "evaluate"})
  @Option(
      names = "--ignore",
      paramLabel = "VALUE",
      description = "A mask's number (255) or colour (#e0e0c0) that marks pixels with no label.")
  List<String> ignored = new ArrayList<>();

  @Override
  public String name() {
    return "pixels";
  }

  @Override
  public Class<PixelRecognizer> type() {
    return PixelRecognizer.class;
  }

  @Override
  public PixelRecognizer train(Path data, Request request) throws IOException {
    return Recognizers.pixels().train(ImageFiles.masked(data, Set.copyOf(ignored)), request.job());
  }

  /** Takes one image at a time, as each may be large; its tiles keep the threads busy. */
  @Override
  public boolean recognize(PixelRecognizer model, List<Path> files, Request request)
      throws IOException {
    Map<Path, Product> maskFiles = request.products().guesses(masks, files, ".png");
    Job.Step step = request.job().begin("recognising", 100L * files.size());
    boolean allRead = true;
    for (Path file : files) {
      try {
        Picture picture = ImageFiles.read(file);
        Mask mask = model.recognize(picture, step.share(100));
        Map<String, Object> fields =
            Output.fields("input", file.toString(), "width", mask.width(), "height", mask.height());
        Product maskFile = maskFiles.get(file);
        if (maskFile != null) {
          maskFile.save(target -> ImageFiles.write(target, mask));
          fields.put("mask", maskFile.file().toString());
        }
        request.out().line(file + (maskFile == null ? "" : " -> " + maskFile.file()));
        List<List<?>> areas = areas(mask);
        request
            .report()
            .ifPresent(
                page -> PixelPages.recognition(page, file.toString(), model, picture, mask, areas));
        fields.put("labels", request.out().section(List.of("label", "pixels", "share"), areas));
        request.out().object(fields);
      } catch (IOException | UncheckedIOException | IllegalArgumentException | OutOfMemoryError e) {
        request.failure(file.toString(), e);
        allRead = false;
      }
    }
    return allRead;
  }

  private static List<List<?>> areas(Mask mask) {
    Map<Integer, Long> counts = new TreeMap<>();
    for (int y = 0; y < mask.height(); y++) {
      for (int from = 0, x = 1; x <= mask.width(); x++) {
        if (x == mask.width() || mask.colour(x, y) != mask.colour(from, y)) {
          counts.merge(mask.colour(from, y), (long) x - from, Long::sum);
          from = x;
        }
      }
    }
    double total = (double) mask.width() * mask.height();
    List<List<?>> rows = new ArrayList<>();
    counts.forEach(
        (colour, count) -> rows.add(List.of(PixelRecognizer.label(colour), count, count / total)));
    return rows;
  }

  @Override
  public void evaluate(PixelRecognizer model, Path data, Request request) throws IOException {
    List<MaskedPicture> pictures = ImageFiles.masked(data, Set.copyOf(ignored));
    Optional<PixelPages> pages =
        request.report().map(page -> new PixelPages(page, model, pictures.size()));
    List<Overlap> overlaps =
        model.evaluate(
            pictures, request.job(), (source, found) -> pages.ifPresent(p -> p.add(source, found)));
    pages.ifPresent(PixelPages::finish);
    long pixels = overlaps.stream().mapToLong(Overlap::pixels).sum();
    double accuracy = (double) overlaps.stream().mapToLong(Overlap::right).sum() / pixels;
    Output out = request.out();
    Map<String, Object> summary =
        out.summary("images", pictures.size(), "pixels", pixels, "accuracy", accuracy);

    summary.put(
        "labels",
        out.section(
            List.of("label", "pixels", "guesses", "right", "overlap"),
            overlaps.stream()
                .map(o -> List.of(o.label(), o.pixels(), o.guesses(), o.right(), o.share()))
                .toList()));
    out.object(summary);
  }
}
