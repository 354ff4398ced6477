package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Tree;
import io.github.recognitron.io.AudioStream;
import io.github.recognitron.operators.audio.Contour;
import io.github.recognitron.sdk.Prosody;
import io.github.recognitron.trees.TreeDistance;
import io.github.recognitron.trees.cluster.DistanceMatrix;
import io.github.recognitron.trees.drawing.MelodyDrawing;
import io.github.recognitron.trees.prosody.Melody;
import io.github.recognitron.trees.prosody.SentenceTrees.Branch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code recognitron prosody}. */
@Command(
    name = "prosody",
    description = "Turns spoken sentences into trees, and gives the distances between them.")
final class ProsodyCommand extends Subcommand {
  private static final int CHUNK = 1 << 13;

  @Parameters(
      index = "0..*",
      arity = "1..*",
      paramLabel = "WAV",
      description = "Recordings of one sentence each.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--contour",
      paramLabel = "NAME",
      description = "pitch (default), or peak: the spectral peak's magnitude.")
  Contour contour = Contour.PITCH;

  @Option(
      names = "--branches",
      paramLabel = "NAME",
      split = ",",
      description = "What the trees hold: any of phrases, outline and length (default: all).")
  List<Branch> branches = new ArrayList<>();

  @Option(
      names = "--thresholds",
      paramLabel = "RATIO",
      split = ",",
      converter = Numbers.Positive.class,
      description = "Up to five falling ratios that split phrases (default: 3,1.7).")
  List<Double> thresholds = new ArrayList<>();

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Draw each contour with its segments and its tree.")
  Optional<Path> svg = Optional.empty();

  @Override
  boolean run(Request request) throws IOException {
    Prosody prosody = prosody(request);
    request.products().reads(files);
    Optional<Product> drawing = request.products().file(svg);
    List<String> names = new ArrayList<>();
    List<Melody> melodies = new ArrayList<>();
    Batch.Printer<Melody> keeper =
        (name, melody) -> {
          names.add(name);
          melodies.add(melody);
          if (melody.tree().isEmpty()) {
            request.message(name + ": nothing is voiced, so its tree is empty");
          }
        };
    List<Input<Melody>> inputs =
        files.stream().map(file -> Input.of(file, path -> hear(prosody, path))).toList();
    boolean allRead = new Batch<>("listening", inputs, request, keeper).each(Function.identity());
    if (!names.isEmpty()) {
      print(names, melodies.stream().map(Melody::tree).toList(), request.out(), request.job());
      String unit = contour == Contour.PITCH ? "semitones" : "dB";
      if (drawing.isPresent()) {
        drawing.get().write(text -> text.write(MelodyDrawing.of(names, melodies, unit).toSvg()));
      }
    }
    return allRead;
  }

  private Prosody prosody(Request request) {
    Prosody plain = Prosody.of(contour).withSeed(request.job().seed());
    try {
      Prosody pruned = branches.isEmpty() ? plain : plain.withBranches(EnumSet.copyOf(branches));
      return thresholds.isEmpty() ? pruned : pruned.withThresholds(thresholds);
    } catch (IllegalArgumentException e) {
      throw new Misuse(Problems.describe(e));
    }
  }

  private static Melody hear(Prosody prosody, Path file) throws IOException {
    try (AudioStream audio = AudioStream.open(file)) {
      Prosody.Listener listener = prosody.listen(audio.rate());
      float[] chunk = new float[CHUNK];
      for (int count = audio.read(chunk); count >= 0; count = audio.read(chunk)) {
        listener.accept(chunk, 0, count);
      }
      return listener.finish();
    }
  }

  private static void print(List<String> names, List<Tree> trees, Output out, Job job)
      throws IOException {
    // Numbers stand in for the names, as a file may be given twice.
    List<String> numbers =
        IntStream.rangeClosed(1, trees.size()).mapToObj(Integer::toString).toList();
    List<List<Double>> distances =
        Arrays.stream(DistanceMatrix.of(numbers, trees, new TreeDistance(), job).toArray())
            .map(row -> Arrays.stream(row).boxed().toList())
            .toList();
    out.object(
        Output.fields(
            "inputs",
            names,
            "trees",
            trees.stream().map(Tree::toString).toList(),
            "distances",
            distances));
    List<List<?>> described = new ArrayList<>();
    List<List<?>> rows = new ArrayList<>();
    for (int i = 0; i < trees.size(); i++) {
      described.add(List.of(i + 1, names.get(i), trees.get(i).toString()));
      rows.add(Stream.concat(Stream.of(numbers.get(i)), distances.get(i).stream()).toList());
    }
    out.table(List.of("", "input", "tree"), described);
    out.section(
        Stream.concat(Stream.of("distance"), numbers.stream()).toList(),
        trees.size() > 1 ? rows : List.of());
  }
}
