package io.github.recognitron.benchmarks.accuracy;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Utterance;
import io.github.recognitron.grammars.SegmentErrors;
import io.github.recognitron.io.AudioFiles;
import io.github.recognitron.io.ImageFiles;
import io.github.recognitron.sdk.Classifier;
import io.github.recognitron.sdk.Evaluation;
import io.github.recognitron.sdk.PhonemeRecognizer;
import io.github.recognitron.sdk.PixelRecognizer;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.ScoredSegment;
import io.github.recognitron.sdk.Trainer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Tables for data sets that come split into training and test halves. */
final class SetTables {
  private interface Loader<I> {
    Split<I> load(String set) throws IOException;
  }

  private SetTables() {}

  static void phonemes(Data data) throws IOException {
    PhonemeRecognizer model =
        Recognizers.phonemes().train(AudioFiles.utterances(data.path("phonemes/train")));
    List<Utterance> test = AudioFiles.utterances(data.path("phonemes/test"));
    List<List<ScoredSegment>> found =
        model.recognizeAll(test.stream().map(Utterance::audio).toList());
    SegmentErrors errors =
        IntStream.range(0, test.size())
            .mapToObj(
                i -> SegmentErrors.of(ScoredSegment.segments(found.get(i)), test.get(i).segments()))
            .reduce(SegmentErrors.NONE, SegmentErrors::plus);
    Markdown.head("Phone error", "Frame error");
    Markdown.row(Markdown.percent(errors.labelError()), Markdown.percent(errors.frameError()));
  }

  static void pixels(Data data) throws IOException {
    PixelRecognizer model =
        Recognizers.pixels().train(ImageFiles.masked(data.path("pixels/train")));
    List<PixelRecognizer.Overlap> labels =
        model.evaluate(ImageFiles.masked(data.path("pixels/test")), Job.defaults());
    long pixels = labels.stream().mapToLong(PixelRecognizer.Overlap::pixels).sum();
    long right = labels.stream().mapToLong(PixelRecognizer.Overlap::right).sum();
    Markdown.head("Pixels", "Error");
    Markdown.row(pixels, Markdown.percent(1 - (double) right / pixels));
  }

  static void vectors(Data data) throws IOException {
    classify(data.sets("vectors"), data::vectors, Recognizers.vectors());
  }

  static void symbols(Data data) throws IOException {
    classify(data.sets("symbols"), data::symbols, Recognizers.symbols());
  }

  static void series(Data data, String folder) throws IOException {
    classify(data.sets(folder), set -> data.series(folder, set), Recognizers.series());
  }

  private static <I> void classify(
      List<String> sets, Loader<I> loader, Trainer<Example<I>, ? extends Classifier<I, ?>> trainer)
      throws IOException {
    Markdown.head(
        "Set", "Accuracy", "Error", "Truth among the candidates", "Candidates", "Calibration gap");
    List<Evaluation> all = new ArrayList<>();
    for (String set : sets) {
      Split<I> split = loader.load(set);
      Evaluation evaluation = trainer.train(split.train()).evaluate(split.test(), Job.defaults());
      all.add(evaluation);
      row(set, List.of(evaluation));
    }
    row("Mean", all);
  }

  private static void row(String name, List<Evaluation> sets) {
    double accuracy = mean(sets, Evaluation::accuracy);
    Markdown.row(
        name,
        Markdown.percent(accuracy),
        Markdown.percent(1 - accuracy),
        Markdown.percent(mean(sets, Evaluation::coverage)),
        Markdown.rounded(mean(sets, Evaluation::meanCandidates)),
        Markdown.percent(mean(sets, set -> Math.abs(set.meanProbability() - set.accuracy()))));
  }

  private static double mean(List<Evaluation> sets, ToDoubleFunction<Evaluation> figure) {
    return sets.stream().mapToDouble(figure).average().orElse(Double.NaN);
  }
}
