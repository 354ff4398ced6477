package io.github.recognitron.benchmarks.speed;

import static io.github.recognitron.benchmarks.speed.Comparison.Style.COMMAND;
import static io.github.recognitron.benchmarks.speed.Comparison.Style.REPEATED;
import static io.github.recognitron.benchmarks.speed.Comparison.Style.THREADED;
import static io.github.recognitron.benchmarks.speed.Comparison.Style.VECTOR_ONLY;
import static io.github.recognitron.benchmarks.speed.Comparison.Style.WHOLE_JOB;

import io.github.recognitron.benchmarks.Markdown;
import io.github.recognitron.benchmarks.speed.Comparison.JavaPeer;
import io.github.recognitron.benchmarks.speed.Comparison.NoPeer;
import io.github.recognitron.benchmarks.speed.Comparison.PythonPeer;
import io.github.recognitron.core.Job;
import io.github.recognitron.core.internal.Lists;
import io.github.recognitron.core.internal.Require;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Every row of the table, in order. */
final class Comparisons {
  private static final Check SAME = Check.within(1e-4);
  private static final Job ONE = Workspace.ONE_THREAD;

  private Comparisons() {}

  /** Returns the rows of these names or families; with no names, all of them. */
  static List<Comparison> named(List<String> names) {
    List<Comparison> all =
        Lists.joined(
            List.of(kernels(), recognizers(), filesAndCommands(), structures(), ownRows()));
    for (String name : names) {
      Require.that(
          all.stream().anyMatch(row -> matches(row, name)),
          "there is no row '%s'; the rows are %s",
          name,
          all.stream().map(Comparison::name).toList());
    }
    return all.stream()
        .filter(row -> names.isEmpty() || names.stream().anyMatch(name -> matches(row, name)))
        .toList();
  }

  private static boolean matches(Comparison row, String name) {
    return row.name().equals(name) || row.name().startsWith(name + "-");
  }

  private static List<Comparison> kernels() {
    PythonPeer librosa = new PythonPeer("librosa", "cepstra");
    // Recognitron takes each frame's mean out before the transform, and librosa does not.
    Check nearly = Check.within(1e-2);
    return List.of(
        new Comparison(
            "dtw-series",
            "DTW, one series against 512 of length 256",
            REPEATED,
            space -> Warping.series().ours(),
            new JavaPeer("Smile", space -> Warping.series().smile()),
            "70",
            SAME),
        new Comparison(
            "dtw-frames",
            "DTW, 39 channels, 500 templates",
            REPEATED,
            space -> Warping.frames().ours(),
            new JavaPeer("Smile", space -> Warping.frames().smile()),
            "40",
            SAME),
        new Comparison(
            "convolution",
            "Convolution features, 1,000 series of length 256",
            REPEATED,
            Numerics::convolution,
            new PythonPeer("aeon MiniRocket", "convolution"),
            "3 (1.5)",
            Check.count("features")),
        parzen(16, "4"),
        parzen(117, "3"),
        new Comparison(
            "cepstra-long",
            "Cepstra, 2 minutes at 16 kHz",
            REPEATED,
            Numerics::longCepstra,
            librosa,
            "1.5",
            nearly),
        new Comparison(
            "cepstra-short",
            "Cepstra, 120 clips at 8 kHz",
            REPEATED,
            Numerics::shortCepstra,
            librosa,
            "5",
            nearly),
        new Comparison(
            "product",
            "Dense float product, 512 cubed",
            REPEATED,
            Numerics::product,
            new PythonPeer("OpenBLAS", "product"),
            "0.85 (0.45)",
            SAME),
        new Comparison(
            "net",
            "Training a net of 256 units on letter, 20 passes",
            WHOLE_JOB,
            Learners::net,
            new PythonPeer("scikit-learn MLP", "net"),
            "2",
            Check.accuracy()));
  }

  private static Comparison parzen(int dimension, String target) {
    return new Comparison(
        "parzen-" + dimension,
        "Parzen sums, 1,000 by 16,000 in " + dimension + " dimensions",
        REPEATED,
        space -> Clouds.parzen(space, dimension),
        new PythonPeer("scikit-learn kNN", "neighbours"),
        target,
        Check.accuracy());
  }

  private static List<Comparison> recognizers() {
    PythonPeer hmms = new PythonPeer("hmmlearn", "words");
    return List.of(
        job(
            "series",
            "every set of series",
            Learners::series,
            "aeon MiniRocket with ridge",
            "4 (2)"),
        job("vectors", "letter", Learners::vectors, "scikit-learn SVM", "4 (2)"),
        job("tables", "every table", Learners::tables, "scikit-learn boosting", "2"),
        job("images", "digits and faces", Learners::images, "scikit-learn SVM", "3"),
        job("activities", "sensor logs", Learners::activities, "scikit-learn forest", "3"),
        job(
            "texts",
            "paragraphs in 59 languages",
            Learners::texts,
            "scikit-learn TF-IDF and SVM",
            "2"),
        new Comparison(
            "words-few",
            "Recognising 120 clips, 3 takes a speaker taught",
            REPEATED,
            space -> Words.recognize(space, Words.FEW, ONE),
            hmms,
            "2 (1)",
            Check.accuracy()),
        new Comparison(
            "words-many",
            "Recognising 120 clips, 40 takes a speaker taught",
            REPEATED,
            space -> Words.recognize(space, Words.MANY, ONE),
            hmms,
            "2 (1)",
            Check.accuracy()),
        wakeWord(5),
        wakeWord(50),
        new Comparison(
            "pixels",
            "Labelling 4 pictures",
            REPEATED,
            space -> Pixels.label(space, ONE),
            new PythonPeer("scikit-learn forest", "pixels"),
            "5",
            Check.accuracy()),
        new Comparison(
            "spotting",
            "Spotting 30 templates in 1,000 frames",
            REPEATED,
            space -> Streams.random().ours(),
            new JavaPeer("scalar Java", space -> Streams.random().scalar()),
            "10",
            SAME));
  }

  private static Comparison job(
      String name, String data, Work.Setup ours, String peer, String target) {
    return new Comparison(
        name,
        "Training and testing on " + data,
        WHOLE_JOB,
        ours,
        new PythonPeer(peer, name),
        target,
        Check.accuracy());
  }

  private static Comparison wakeWord(int takes) {
    return new Comparison(
        "wake-" + takes,
        "Listening for a phrase of " + takes + " takes",
        REPEATED,
        space -> WakeWord.listen(space, takes),
        new Comparison.RealTime(WakeWord.SECONDS),
        "800 (400)",
        Check.figure("longest accept in ms", Markdown::rounded));
  }

  private static List<Comparison> filesAndCommands() {
    PythonPeer hmms = new PythonPeer("hmmlearn", "cold_words");
    return List.of(
        new Comparison(
            "read-csv",
            "Reading 100,000 rows of 50 numbers",
            REPEATED,
            Reading::table,
            new PythonPeer("pandas", "read_csv"),
            "1",
            SAME),
        new Comparison(
            "read-wav",
            "Reading ten minutes of mono WAV",
            REPEATED,
            Reading::wav,
            new PythonPeer("SciPy", "read_wav"),
            "0.5",
            SAME),
        new Comparison(
            "read-floats",
            "The same, as floats from -1 to 1",
            REPEATED,
            Reading::floats,
            new PythonPeer("SciPy", "read_floats"),
            "",
            SAME),
        command("clip", "one clip", space -> Commands.clips(space, 1), hmms, "1"),
        command("clips", "3,000 clips", space -> Commands.clips(space, 3000), hmms, "1.5"),
        command(
            "series",
            "625 series",
            space -> Commands.series(space, "SwedishLeaf"),
            new PythonPeer("aeon MiniRocket with ridge", "cold_series"),
            "2"));
  }

  private static Comparison command(
      String name, String input, Work.Setup ours, PythonPeer peer, String target) {
    return new Comparison(
        "cold-" + name,
        "A new process that recognises " + input,
        COMMAND,
        ours,
        peer,
        target,
        Check.accuracy());
  }

  private static List<Comparison> structures() {
    return List.of(
        new Comparison(
            "parse-correcting",
            "Error-correcting parse of 100 symbols",
            REPEATED,
            Structures::correct,
            new PythonPeer("NLTK Viterbi", "viterbi"),
            "50",
            SAME),
        new Comparison(
            "parse-exact",
            "Exact parse of 100 symbols",
            REPEATED,
            Structures::parse,
            new PythonPeer("Lark Earley", "earley"),
            "10",
            Check.within(0)),
        new Comparison(
            "quartet",
            "Best quartet tree of 56 items",
            REPEATED,
            Structures::quartet,
            new NoPeer("libqsearch: not run"),
            "100",
            Check.figure("S(T)", s -> String.format(Locale.ROOT, "%.6f", s))));
  }

  private static List<Comparison> ownRows() {
    List<Comparison> rows = new ArrayList<>();
    rows.add(
        new Comparison(
            "load",
            "Loading the model of words-many",
            VECTOR_ONLY,
            Words::load,
            new NoPeer(""),
            "",
            Check.count("labels")));
    rows.add(threads("words", job -> space -> Words.recognize(space, Words.MANY, job)));
    rows.add(threads("vectors", job -> space -> Learners.labelVectors(space, job)));
    rows.add(threads("pixels", job -> space -> Pixels.label(space, job)));
    for (String kind : Subject.KINDS) {
      rows.add(
          new Comparison(
              "train-" + kind,
              "Training " + kind,
              WHOLE_JOB,
              space -> Subject.of(kind, space).training(1),
              new JavaPeer(
                  "a tenth of the examples", space -> Subject.of(kind, space).training(10)),
              "",
              Check.count("examples")));
    }
    for (String kind : Subject.KINDS) {
      rows.add(
          new Comparison(
              "batch-" + kind,
              "Recognising a batch of " + kind,
              REPEATED,
              space -> Subject.of(kind, space).calls(space, true),
              new JavaPeer("single calls", space -> Subject.of(kind, space).calls(space, false)),
              "",
              Check.count("inputs")));
    }
    for (String kind : List.of("vectors", "series", "images")) {
      rows.add(
          new Comparison(
              "recall-" + kind,
              "Recognising clean " + kind + ", ready to restore",
              VECTOR_ONLY,
              space -> Subject.of(kind, space).calls(space, true),
              new JavaPeer(
                  "without restoring",
                  space -> Subject.of(kind, space).withoutRestoring().calls(space, true)),
              "0.83",
              Check.count("inputs")));
    }
    for (Clouds.Family family : Clouds.Family.values()) {
      rows.add(
          new Comparison(
              "sm-" + family.name().toLowerCase(Locale.ROOT).replace('_', '-'),
              "A batch of 256 against 1,000 examples",
              VECTOR_ONLY,
              space -> Clouds.measure(family, true),
              new JavaPeer("single calls", space -> Clouds.measure(family, false)),
              "",
              SAME));
    }
    return rows;
  }

  private static Comparison threads(String kind, Function<Job, Work.Setup> batch) {
    return new Comparison(
        "threads-" + kind,
        "A batch of " + kind + " on two threads",
        THREADED,
        batch.apply(ONE.withThreads(2)),
        new JavaPeer("one thread", batch.apply(ONE)),
        "1.7",
        Check.within(0));
  }
}
