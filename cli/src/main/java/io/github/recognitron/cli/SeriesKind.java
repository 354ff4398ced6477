package io.github.recognitron.cli;

import io.github.recognitron.core.Example;
import io.github.recognitron.core.time.LogFormat;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.SeriesCopy;
import io.github.recognitron.io.SeriesFiles;
import io.github.recognitron.io.SeriesSet;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import picocli.CommandLine.Mixin;

/** {@code series}: a file of many series, or a folder a label with one CSV file an example. */
final class SeriesKind extends ClassifierKind<double[][], SeriesRecognizer> {

  private static final double SLOWER = 0.9;

  @Mixin MeasureOption.OfSequences measure = new MeasureOption.OfSequences();
  @Mixin RestoredOption restored = new RestoredOption();
  @Mixin Unlabelled rows = new Unlabelled();
  @Mixin LogOptions logs = new LogOptions();
  @Mixin SeriesSpotting spotter = new SeriesSpotting();

  /** The logs that were read to learn their rates, and are yet to be recognised. */
  private final Map<Path, Input.Source<SensorLog>> readAhead = new ConcurrentHashMap<>();

  @Override
  public Class<SeriesRecognizer> type() {
    return SeriesRecognizer.class;
  }

  @Override
  Lesson<double[][], SeriesRecognizer> lesson(Path data, Request request) throws IOException {
    SeriesSet set = read(data, logs.reader(LogFormat.NONE, request), request);
    if (!set.format().describe().isEmpty()) {
      request.message(set.format().describe());
    }
    UnaryOperator<SeriesRecognizer> tuning =
        spotter.tuning(logs.reader(set.format(), request), request);
    return new Lesson<>(
        set.examples(),
        (series, job) ->
            tuning.apply(
                measure.apply(Recognizers.series()).train(series, job).withFormat(set.format())));
  }

  /** Logs of a lower rate are recognised by the model as it would be at that rate, if it can be. */
  @Override
  public boolean recognize(SeriesRecognizer model, List<Path> files, Request request)
      throws IOException {
    LogFiles reader = reader(model, request);
    boolean adapts = model.canRetrain() && model.format().rate() > 0;
    List<Double> rates =
        request
            .job()
            .map(files.size(), i -> adapts ? slowerRate(reader, model.format(), files.get(i)) : 0);
    Map<Double, SeriesRecognizer> models = new HashMap<>(Map.of(0.0, model));
    boolean allRead = true;
    for (int from = 0, to = 0; from < files.size(); from = to) {
      while (to < files.size() && rates.get(to).equals(rates.get(from))) {
        to++;
      }
      SeriesRecognizer suited =
          models.computeIfAbsent(rates.get(from), rate -> model.atRate(rate, request.job()));
      allRead &= super.recognize(suited, files.subList(from, to), request);
    }
    return allRead;
  }

  /** Returns a log's rate, to two digits, if it is clearly below the model's, and otherwise 0. */
  private double slowerRate(LogFiles reader, LogFormat taught, Path file) {
    try {
      if (!SeriesFiles.isLog(file, taught)) {
        return 0;
      }
      Input.Source<SensorLog> log = Input.of(file, reader::read).attempt(whole -> whole);
      readAhead.put(file, log);
      double rate = log.read().rate();
      return rate < SLOWER * taught.rate()
          ? new BigDecimal(rate).round(new MathContext(2)).doubleValue()
          : 0;
    } catch (IOException e) {
      return 0; // Recognition reports it in its place.
    }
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
    Input.Source<SensorLog> log = readAhead.remove(file);
    return log == null
        ? Input.of(SeriesFiles.items(file, rows.hasLabels(), reader(model, request)))
        : List.of(Input.of(file, path -> log.read().resampled(model.format().rate())));
  }

  @Override
  boolean hasSmallInputs() {
    return true;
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
    return read(data, reader(model, request), request).examples();
  }

  private static SeriesSet read(Path data, LogFiles reader, Request request) throws IOException {
    SeriesSet set = SeriesFiles.labelled(data, reader);
    PassedOver.underLabels(data, LogFiles.EXTENSIONS, request);
    return set;
  }

  @Override
  public Optional<Spotting.Search> search(SeriesRecognizer model, Spotting spotting) {
    return Optional.of(spotter.search(model, reader(model, spotting.request()), spotting));
  }

  @Override
  public boolean evaluateSpotter(SeriesRecognizer model, Path data, Request request)
      throws IOException {
    List<Path> recordings = SeriesSpotting.recordings(data);
    if (!recordings.isEmpty()) {
      SeriesSpotting.evaluate(model, recordings, reader(model, request), request);
    }
    return !recordings.isEmpty();
  }

  @Override
  public Optional<Editor<?>> editor(SeriesRecognizer model, Request request) {
    return Optional.of(new Editor<>(model, data -> examples(model, data, request)));
  }
}
