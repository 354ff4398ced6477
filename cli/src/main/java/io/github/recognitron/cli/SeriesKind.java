package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** {@code series}: a file of many series, or a folder a label with one CSV file an example. */
final class SeriesKind extends ClassifierKind<double[][], SeriesRecognizer> {

  @Override
  public String name() {
    return "series";
  }

  @Override
  public Class<SeriesRecognizer> type() {
    return SeriesRecognizer.class;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(COVERAGE, EXPLAIN, NO_LABELS);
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
    return Input.of(SeriesFiles.items(file, !request.has(NO_LABELS), model.channelNames()));
  }

  @Override
  List<Example<double[][]>> examples(SeriesRecognizer model, Path data, Request request)
      throws IOException {
    return SeriesFiles.labelled(data, model.channelNames());
  }
}
