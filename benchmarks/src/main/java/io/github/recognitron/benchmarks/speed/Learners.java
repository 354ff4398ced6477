package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Training and testing on vectors and series. */
final class Learners {
  private static final Job ONE = Workspace.ONE_THREAD;
  private static final int UNITS = 256;
  private static final int PASSES = 20;

  private Learners() {}

  static Work<?> net(Workspace space) throws IOException {
    Split<float[]> split = letter(space).map(Vectors::narrow);
    space.share("", split);
    space.share("settings", UNITS, PASSES);
    TrainingSet<float[]> set = TrainingSet.of(split.train());
    NetTrainer trainer =
        NetTrainer.defaults().withUnits(UNITS).withPasses(PASSES).withNoise(0).withDropout(0);
    CategorySet all = CategorySet.all(set.labels().size());
    return Work.scored(
        () -> trainer.train(set, ONE),
        net ->
            split.accuracy(split.queries(), row -> set.labels().get(net.score(row, all).leader())));
  }

  static Work<?> vectors(Workspace space) throws IOException {
    Split<double[]> split = letter(space);
    space.share("", split.map(Vectors::narrow));
    return Work.scored(
        () -> Recognizers.vectors().train(split.train(), ONE).recognizeAll(split.queries(), ONE),
        split::accuracy);
  }

  static Work<?> labelVectors(Workspace space, Job job) throws IOException {
    Split<double[]> split = letter(space);
    VectorRecognizer model =
        space.model(
            "letter", VectorRecognizer.class, () -> Recognizers.vectors().train(split.train()));
    List<double[]> rows = split.queries();
    return Work.scored(() -> model.recognizeAll(rows, job), split::accuracy);
  }

  static Work<?> series(Workspace space) throws IOException {
    List<String> names = space.data().sets("series");
    List<Split<double[][]>> sets = new ArrayList<>();
    for (String name : names.subList(names.size() - Workspace.size(names.size()), names.size())) {
      Split<double[][]> set = space.data().series("series", name);
      space.share(String.valueOf(sets.size()), set.map(channels -> Vectors.narrow(channels[0])));
      sets.add(set);
    }
    space.share("settings", sets.size());
    return Work.scored(
        () ->
            sets.stream()
                .mapToDouble(
                    set ->
                        set.accuracy(
                            Recognizers.series()
                                .train(set.train(), ONE)
                                .recognizeAll(set.queries(), ONE)))
                .average()
                .orElseThrow(),
        mean -> mean);
  }

  private static Split<double[]> letter(Workspace space) throws IOException {
    Split<double[]> whole = space.data().vectors("letter");
    return new Split<>(
        whole.name(), Workspace.shrunk(whole.train()), Workspace.shrunk(whole.test()));
  }
}
