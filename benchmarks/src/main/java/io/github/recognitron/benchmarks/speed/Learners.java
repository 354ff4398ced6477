package io.github.recognitron.benchmarks.speed;

import io.github.recognitron.benchmarks.Data;
import io.github.recognitron.benchmarks.Split;
import io.github.recognitron.classifiers.NetTrainer;
import io.github.recognitron.core.CategorySet;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.Picture;
import io.github.recognitron.core.TrainingSet;
import io.github.recognitron.core.Vectors;
import io.github.recognitron.core.table.Schema;
import io.github.recognitron.core.time.SensorLog;
import io.github.recognitron.io.Folders;
import io.github.recognitron.io.Item;
import io.github.recognitron.io.LogFiles;
import io.github.recognitron.io.VectorFiles;
import io.github.recognitron.io.VectorTable;
import io.github.recognitron.sdk.ActivityScore;
import io.github.recognitron.sdk.ClassifierTrainer;
import io.github.recognitron.sdk.Recognizers;
import io.github.recognitron.sdk.VectorRecognizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Training and testing, as whole jobs. */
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
    return Work.scored(() -> accuracy(Recognizers.vectors(), split), share -> share);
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
    List<Split<double[][]>> sets = new ArrayList<>();
    for (String name : Workspace.shrunk(space.data().sets("series"))) {
      Split<double[][]> set = space.data().series("series", name);
      space.share(String.valueOf(sets.size()), set.map(channels -> Vectors.narrow(channels[0])));
      sets.add(set);
    }
    return onEach(space, sets, set -> accuracy(Recognizers.series(), set));
  }

  static Work<?> tables(Workspace space) throws IOException {
    List<Table> sets = new ArrayList<>();
    for (String name : Workspace.shrunk(space.data().sets("tables"))) {
      Path folder = space.data().path("tables").resolve(name);
      space.share("folder" + sets.size(), folder.toString());
      sets.add(Table.read(folder));
    }
    return onEach(space, sets, set -> accuracy(Recognizers.vectors(set.schema()), set.rows()));
  }

  record Table(Schema schema, Split<double[]> rows) {
    static Table read(Path folder) throws IOException {
      VectorTable train = VectorFiles.labelled(folder.resolve("train.csv"));
      var test = VectorFiles.items(folder.resolve("test.csv"), train.schema(), true);
      return new Table(
          train.schema(), new Split<>(folder.toString(), train.coded(), Item.examples(test)));
    }
  }

  static Work<?> images(Workspace space) throws IOException {
    List<Split<Picture>> sets = new ArrayList<>();
    for (String name : Workspace.shrunk(space.data().sets("images"))) {
      Split<Picture> set = space.data().pictures(name);
      space.share(String.valueOf(sets.size()), set.map(Pixels::values));
      sets.add(set);
    }
    return onEach(space, sets, set -> accuracy(Recognizers.images(), set));
  }

  static Work<?> texts(Workspace space) throws IOException {
    Split<String> split = space.data().languages();
    space.share(
        "", split.map(text -> Vectors.narrow(text.codePoints().asDoubleStream().toArray())));
    return Work.scored(() -> accuracy(Recognizers.texts(), split), share -> share);
  }

  static Work<?> activities(Workspace space) throws IOException {
    List<SensorLog> train = logs(space, "train");
    List<SensorLog> test = logs(space, "test");
    return Work.scored(
        () -> Recognizers.activities().train(train, ONE).recognizeAll(test, ONE),
        found ->
            ActivityScore.of(found, test.stream().map(SensorLog::segments).toList()).accuracy());
  }

  /** Reads one half of the activities, leaving its CSV files for the peer. */
  static List<SensorLog> logs(Workspace space, String half) throws IOException {
    Path folder = Files.createDirectories(space.folder().resolve(half));
    for (Path file :
        Workspace.shrunk(Folders.files(space.data().path("activities/" + half), Set.of("gz")))) {
      Files.writeString(folder.resolve(file.getFileName() + ".csv"), Data.unzipped(file));
    }
    return LogFiles.defaults().labelled(folder);
  }

  /** The answer is the mean accuracy. */
  private static <S> Work<?> onEach(Workspace space, List<S> sets, ToDoubleFunction<S> accuracy)
      throws IOException {
    space.share("settings", sets.size());
    return Work.scored(
        () -> sets.stream().mapToDouble(accuracy).average().orElseThrow(), mean -> mean);
  }

  private static <I, P> double accuracy(ClassifierTrainer<I, P, ?> trainer, Split<I> set) {
    return set.accuracy(trainer.train(set.train(), ONE).recognizeAll(set.queries(), ONE));
  }

  private static Split<double[]> letter(Workspace space) throws IOException {
    Split<double[]> whole = space.data().vectors("letter");
    return new Split<>(
        whole.name(), Workspace.shrunk(whole.train()), Workspace.shrunk(whole.test()));
  }
}
