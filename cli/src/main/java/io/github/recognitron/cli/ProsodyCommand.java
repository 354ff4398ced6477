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
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code recognitron prosody}. */
@Command(description = "Turns spoken sentences into trees, and gives the distances between them.")
final class ProsodyCommand implements Callable<Integer> {
  private static final int CHUNK = 1 << 13;

  private final Console console;
  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Spec private CommandSpec command;

  @Parameters(arity = "1..*", paramLabel = "WAV", description = "Recordings of one sentence each.")
  private List<Path> files;

  @Option(
      names = "--contour",
      paramLabel = "NAME",
      description = "pitch (default), or peak: the spectral peak's magnitude.")
  private Contour contour = Contour.PITCH;

  @Option(
      names = "--branches",
      split = ",",
      paramLabel = "NAME",
      description = "What the trees hold: any of phrases, outline and length (default: all).")
  private @Nullable Set<Branch> branches;

  @Option(
      names = "--thresholds",
      split = ",",
      paramLabel = "RATIO",
      description = "Up to five falling ratios that split phrases (default: 3,1.7).")
  private @Nullable List<Double> thresholds;

  @Option(
      names = "--svg",
      paramLabel = "FILE",
      description = "Draw each contour with its segments and its tree.")
  private @Nullable Path svg;

  ProsodyCommand(Console console) {
    this.console = console;
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Request request = new Request(command, out, work.job());
    Prosody prosody = prosody(request);
    Products.check(files, svg);
    List<String> names = new ArrayList<>();
    List<Melody> melodies = new ArrayList<>();
    boolean allRead =
        Input.process(
            files.stream()
                .map(file -> new Input<>(file.toString(), () -> hear(prosody, file)))
                .toList(),
            Function.identity(),
            request,
            (name, melody) -> {
              names.add(name);
              melodies.add(melody);
              if (melody.tree().isEmpty()) {
                console.message(name + ": nothing is voiced, so its tree is empty");
              }
            });
    if (!names.isEmpty()) {
      print(names, melodies.stream().map(Melody::tree).toList(), request.job());
      Products.write(
          svg,
          text ->
              text.write(
                  MelodyDrawing.of(names, melodies, contour == Contour.PITCH ? "semitones" : "dB")
                      .toSvg()));
    }
    return allRead ? Main.DONE : Main.BAD_INPUT;
  }

  private Prosody prosody(Request request) {
    Prosody prosody = Prosody.of(contour).withSeed(request.job().seed());
    try {
      prosody = branches == null ? prosody : prosody.withBranches(branches);
      return thresholds == null ? prosody : prosody.withThresholds(thresholds);
    } catch (IllegalArgumentException e) {
      throw request.misuse(Problems.describe(e));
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

  private void print(List<String> names, List<Tree> trees, Job job) throws IOException {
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
