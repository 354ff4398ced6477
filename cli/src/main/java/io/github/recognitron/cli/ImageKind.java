package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.operators.picture.Canvas;
import io.github.recognitron.sdk.ImageRecognizer;
import io.github.recognitron.sdk.Recognition;
import io.github.recognitron.sdk.Recognizers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Mixin;

/** {@code images}: a folder for each label, with a picture for each example. */
final class ImageKind extends ClassifierKind<Picture, ImageRecognizer> {
  @Mixin MeasureOption.OfVectors measure = new MeasureOption.OfVectors();
  @Mixin RestoredOption restored = new RestoredOption();

  @Override
  public Class<ImageRecognizer> type() {
    return ImageRecognizer.class;
  }

  @Override
  Lesson<Picture, ImageRecognizer> lesson(Path data, Request request) throws IOException {
    return new Lesson<>(read(data, Canvas::reduced, request), measure.apply(Recognizers.images()));
  }

  @Override
  List<Input<Picture>> inputs(ImageRecognizer model, Path file, Request request) {
    return List.of(Input.of(file, path -> model.canvas().thumbnail(ImageFiles.read(path))));
  }

  @Override
  boolean hasSmallInputs() {
    return true;
  }

  @Override
  List<Example<Picture>> examples(ImageRecognizer model, Path data, Request request)
      throws IOException {
    return read(data, model.canvas()::keep, request);
  }

  /** Each picture is made small as it is read, so that a folder of photographs fits in memory. */
  private static List<Example<Picture>> read(
      Path data, UnaryOperator<Picture> small, Request request) throws IOException {
    List<Example<Path>> files = Folders.labelled(data, ImageFiles.EXTENSIONS, file -> file);
    PassedOver.underLabels(data, ImageFiles.EXTENSIONS, request);
    Job.Step progress = request.job().begin("reading pictures", files.size());
    List<Input.Source<Picture>> pictures =
        request
            .job()
            .map(
                files.size(),
                i -> {
                  Input.Source<Picture> picture =
                      Input.of(files.get(i).input(), ImageFiles::read).attempt(small);
                  progress.advance(1);
                  return picture;
                });
    List<Example<Picture>> examples = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      examples.add(files.get(i).withInput(pictures.get(i).read()));
    }
    return examples;
  }

  @Override
  @SuppressWarnings("unchecked") // The results are this model's.
  Sequel sequel(ImageRecognizer model, List<Path> files, Request request) throws IOException {
    Map<Path, Product> products =
        restored.claim(model, files, file -> Products.stem(file) + ".png", request);
    return (name, result) -> {
      Product product = products.get(Path.of(name));
      if (product != null) {
        Picture picture =
            model.restored(ImageFiles.read(Path.of(name)), (Recognition<float[]>) result);
        product.save(file -> ImageFiles.write(file, picture));
      }
    };
  }

  @Override
  public Optional<Editor<?>> editor(ImageRecognizer model, Request request) {
    return Optional.of(new Editor<>(model, data -> examples(model, data, request)));
  }
}
