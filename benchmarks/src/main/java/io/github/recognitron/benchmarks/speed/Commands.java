package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Clip;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.core.Audio;
import io.github.recognitron.core.Example;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import io.github.recognitron.core.kernel.Kernels;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.SeriesRecognizer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A whole {@code recognize} in a new process. The answer is the share of labels that are right. */
final class Commands {
  private static final Pattern LABEL = Pattern.compile("\"label\": ?(?:\"([^\"]*)\"|null)");

  private Commands() {}

  static Work<?> clips(Workspace space, int count) throws IOException {
    Split<Audio> split = Words.split(space, Words.FEW);
    Words.model(space, split);
    List<Clip> clips = Lists.spread(space.data().clips(), Workspace.size(count));
    return recognize(
        space,
        split,
        clips.stream().map(Clip::file).toList(),
        clips.stream().map(Clip::label).toList());
  }

  static Work<?> series(Workspace space, String set) throws IOException {
    Split<double[][]> split = space.data().series("series", set);
    space.share("", split.map(channels -> Vectors.narrow(channels[0])));
    space.model(set, SeriesRecognizer.class, () -> Recognizers.series().train(split.train()));
    return recognize(
        space,
        split,
        List.of(space.data().path("series").resolve(set).resolve(set + "_TEST.tsv")),
        split.test().stream().map(Example::label).toList());
  }

  private static Work<?> recognize(
      Workspace space, Split<?> split, List<Path> inputs, List<String> truth) throws IOException {
    List<String> files = inputs.stream().map(Path::toString).toList();
    space.share("files", String.join("\n", files));
    space.share("truth", truth.stream().mapToInt(split.labels()::indexOf).toArray());
    String model = space.modelFile(split.name()).toString();
    List<String> start = List.of(Workspace.inCheckout("recognitron"), "recognize", "--json", model);
    ProcessBuilder command =
        new ProcessBuilder(Lists.joined(List.of(start, files)))
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    if (Kernels.chosen().equals(Kernels.plain())) {
      command.environment().put("RECOGNITRON_OPTS", "-Drecognitron.kernels=plain");
    }
    return Work.scored(() -> output(command), json -> shareRight(json.lines().toList(), truth));
  }

  /** Runs a program to its end, and returns what it printed. */
  static String output(ProcessBuilder command) throws IOException {
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    Require.that(
        process.onExit().join().exitValue() == 0, "%s failed", command.command().subList(0, 2));
    return output;
  }

  private static double shareRight(List<String> lines, List<String> truth) {
    int right = 0;
    for (int i = 0; i < truth.size(); i++) {
      Matcher label = LABEL.matcher(lines.get(i));
      right += label.find() && truth.get(i).equals(label.group(1)) ? 1 : 0;
    }
    return (double) right / truth.size();
  }
}
