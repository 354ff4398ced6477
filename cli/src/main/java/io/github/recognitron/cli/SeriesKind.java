package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.SeriesCopy;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.io.SeriesSet;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Mixin;

/** {@code series}: a file of many series, or a folder a label with one CSV file an example. */
final class SeriesKind extends ClassifierKind<double[][], SeriesRecognizer> {

  @Mixin MeasureOption.OfSequences measure = new MeasureOption.OfSequences();
  @Mixin RestoredOption restored = new RestoredOption();
  @Mixin Unlabelled rows = new Unlabelled();
  @Mixin LogOptions logs = new LogOptions();

  @Override
  public Class<SeriesRecognizer> type() {
    return SeriesRecognizer.class;
  }

  @Override
  Lesson<double[][], SeriesRecognizer> lesson(Path data, Request request) throws IOException {
    SeriesSet set = SeriesFiles.labelled(data, logs.reader(LogFormat.NONE, request));
    if (!set.format().describe().isEmpty()) {
      request.message(set.format().describe());
    }
    return new Lesson<>(
        set.examples(),
        (series, job) ->
            measure.apply(Recognizers.series()).train(series, job).withFormat(set.format()));
  }

  private LogFiles reader(SeriesRecognizer model, Request request) {
    LogFormat format = model.format();
    if (format.channels().isEmpty() && model.channels() > 1) {
      // A file of just so many columns then holds no clock, however steadily one of them rises.
      List<String> places =
          IntStream.rangeClosed(1, model.channels()).mapToObj(c -> "column " + c).toList();
      format = model.withChannelNames(places).format();
    }
    return logs.reader(format, request);
  }

  @Override
  List<Input<double[][]>> inputs(SeriesRecognizer model, Path file, Request request)
      throws IOException {
    return Input.of(SeriesFiles.items(file, rows.hasLabels(), reader(model, request)));
  }

  @Override
  Sequel sequel(SeriesRecognizer model, List<Path> files, Request request) throws IOException {
    Map<SeriesCopy, Product> products = new LinkedHashMap<>();
    restored
        .claim(model, files, SeriesCopy::nameFor, request)
        .forEach(
            (file, product) ->
                products.put(
                    new SeriesCopy(file, rows.hasLabels(), reader(model, request)), product));
    return products.isEmpty() ? Sequel.NONE : new RestoredSeries(model, products);
  }

  @Override
  List<Example<double[][]>> examples(SeriesRecognizer model, Path data, Request request)
      throws IOException {
    return SeriesFiles.labelled(data, reader(model, request)).examples();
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
