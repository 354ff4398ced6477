package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;

/** {@code series}: a file of many series, or a folder a label with one CSV file an example. */
final class SeriesKind extends ClassifierKind<double[][], SeriesRecognizer> {

  @Mixin Unlabelled rows = new Unlabelled();

  @Override
  public String name() {
    return "series";
  }

  @Override
  public Class<SeriesRecognizer> type() {
    return SeriesRecognizer.class;
  }

  @Override
  public SeriesRecognizer train(Path data, Request request) throws IOException {
    return Recognizers.series()
        .train(SeriesFiles.labelled(data), request.job())
        .withChannelNames(SeriesFiles.channels(data));
  }

  @Override
  List<Input<double[][]>> inputs(SeriesRecognizer model, Path file, Request request)
      throws IOException {
    return Input.of(SeriesFiles.items(file, rows.hasLabels(), model.channelNames()));
  }

  @Override
  List<Example<double[][]>> examples(SeriesRecognizer model, Path data, Request request)
      throws IOException {
    return SeriesFiles.labelled(data, model.channelNames());
  }

  @Override
  public Optional<Spotting.Search> search(SeriesRecognizer model, Spotting spotting) {
    return Optional.of(
        new Spotting.Search(/* inSeconds= */ false, listener -> spotting.spot(model, listener)));
  }

  @Override
  public Optional<Editor<?>> editor(SeriesRecognizer model, Request request) {
    return Optional.of(new Editor<>(model, data -> examples(model, data, request)));
  }
}
