package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
import io.github.recognitron.core.Require;
import io.github.recognitron.io.Row;
import io.github.recognitron.io.TableFiles;
import io.github.recognitron.io.TextFiles;
import io.github.recognitron.trees.cluster.ClusterTree;
import io.github.recognitron.trees.cluster.DistanceMatrix;
import io.github.recognitron.trees.cluster.MatrixFormat;
import io.github.recognitron.trees.cluster.QuartetSearch;
import io.github.recognitron.trees.cluster.TreeScorer;
import io.github.recognitron.trees.cluster.TreeScores;
import io.github.recognitron.trees.drawing.ClusterDrawing;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code recognitron tree}. */
@Command(description = "Groups files by compression distance, or items by a matrix, into a tree.")
final class TreeCommand implements Callable<Integer> {
  private enum Method {
    NJ,
    UPGMA,
    QUARTET
  }

  private final Console console;
  @Mixin private final TreeItems items = new TreeItems();
  @Mixin private final JobOptions work;
  @Mixin private final Output out;
  @Spec private CommandSpec command;

  @Option(names = "--method", paramLabel = "NAME", description = "nj (default), upgma or quartet.")
  private @Nullable Method method;

  @Option(
      names = "--fit-above",
      paramLabel = "S",
      description = "quartet: seek the lowest TV2 among trees whose S(T) is at least this.")
  private @Nullable Double floor;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "quartet: give the best tree so far after this long.")
  private @Nullable Double seconds;

  @Option(
      names = "--score",
      paramLabel = "NEWICK",
      description = "Score and draw the tree in this file, instead of building one.")
  private @Nullable Path given;

  @Option(names = "--newick", paramLabel = "FILE", description = "Save the tree.")
  private @Nullable Path newick;

  @Option(
      names = "--save-matrix",
      paramLabel = "FILE",
      description = "Save the distances, in the format of the extension.")
  private @Nullable Path savedMatrix;

  @Option(names = "--svg", paramLabel = "FILE", description = "Draw the tree.")
  private @Nullable Path svg;

  @Option(names = "--to-scale", description = "Draw the branches at their lengths.")
  private boolean toScale;

  @Option(
      names = "--groups",
      paramLabel = "TABLE",
      description = "Known groups to check and colour: rows of a leaf's name and its group.")
  private @Nullable Path groupsFile;

  TreeCommand(Console console) {
    this.console = console;
    this.work = new JobOptions(console);
    this.out = new Output(console);
  }

  @Override
  public Integer call() throws IOException {
    Request request = new Request(command, out, work.job());
    Method chosen = checkedMethod(request);
    List<Path> files = items.files(request);
    Products.check(
        Stream.concat(
                files.stream(),
                Stream.concat(Stream.ofNullable(given), Stream.ofNullable(groupsFile)))
            .toList(),
        newick,
        savedMatrix,
        svg);
    ClusterTree own = given == null ? null : read(given);
    List<Row> groupRows = groupsFile == null ? List.of() : TableFiles.rows(groupsFile);

    DistanceMatrix matrix = items.distances(files, request.job());
    Products.write(
        savedMatrix, text -> MatrixFormat.ofFile(String.valueOf(savedMatrix)).write(matrix, text));
    Map<String, String> groups = groups(groupRows, matrix.names());
    ClusterTree tree = own != null ? own : build(chosen, matrix, request.job());
    print(tree, TreeScorer.of(matrix, request.job()).score(tree), groups);
    Products.write(newick, text -> text.write(tree + "\n"));
    ClusterDrawing drawing = ClusterDrawing.of(tree).withGroups(groups);
    Products.write(svg, text -> text.write((toScale ? drawing.withLengths() : drawing).toSvg()));
    return Main.DONE;
  }

  private Method checkedMethod(Request request) {
    boolean searches = floor != null || seconds != null;
    Method chosen = method != null ? method : searches ? Method.QUARTET : Method.NJ;
    if (given != null && (method != null || searches)) {
      throw request.misuse("--score takes the tree as it is, so no method applies");
    }
    if (searches && chosen != Method.QUARTET) {
      throw request.misuse("--fit-above and --time-limit apply only to --method quartet");
    }
    if (floor != null && !(floor >= 0 && floor <= 1)) {
      throw request.misuse("--fit-above must be from 0 to 1, as in 0.85");
    }
    if (seconds != null && !(seconds >= 0)) {
      throw request.misuse("--time-limit must be 0 or more seconds");
    }
    if (toScale && (svg == null || chosen == Method.QUARTET)) {
      throw request.misuse("--to-scale needs --svg, and the branch lengths of nj or upgma");
    }
    return chosen;
  }

  private static ClusterTree read(Path file) throws IOException {
    String text = TextFiles.read(file);
    return Require.at(file.toString(), () -> ClusterTree.parse(text));
  }

  /** Rows that name no leaf are passed over: a header is one, and so is an item left out. */
  private Map<String, String> groups(List<Row> rows, List<String> names) {
    Set<String> leaves = new HashSet<>(names);
    Map<String, String> groups = new HashMap<>();
    for (Row row : rows) {
      List<String> cells = row.cells();
      if (cells.size() > 1 && leaves.contains(cells.get(0)) && !cells.get(1).isEmpty()) {
        Require.that(
            groups.computeIfAbsent(cells.get(0), leaf -> cells.get(1)).equals(cells.get(1)),
            "%s: line %d gives '%s' a second group",
            String.valueOf(groupsFile),
            row.line(),
            cells.get(0));
      }
    }
    if (groupsFile != null && groups.size() < names.size()) {
      console.message(
          groupsFile
              + " gives a group to "
              + groups.size()
              + " of the "
              + names.size()
              + " leaves");
    }
    return groups;
  }

  private ClusterTree build(Method chosen, DistanceMatrix matrix, Job job) {
    return switch (chosen) {
      case NJ -> ClusterTree.neighbourJoining(matrix, job);
      case UPGMA -> ClusterTree.upgma(matrix, job);
      case QUARTET -> search(matrix, job);
    };
  }

  private ClusterTree search(DistanceMatrix matrix, Job job) {
    QuartetSearch search = floor == null ? QuartetSearch.best() : QuartetSearch.fittedAbove(floor);
    if (seconds != null) {
      search = search.withTimeLimit(Duration.ofNanos(Math.round(seconds * 1e9)));
    }
    QuartetSearch.Result result = search.run(matrix, job);
    if (!result.finished()) {
      console.message("the time limit ended the search: this is the best tree so far");
    }
    return result.tree();
  }

  private void print(ClusterTree tree, TreeScores scores, Map<String, String> groups)
      throws IOException {
    out.line(tree.toString());
    out.section(
        List.of("items", scores.exact() ? "S(T)" : "S(T), sampled", "TV1", "TV2"),
        List.of(
            List.of(
                tree.leaves().size(),
                String.format(Locale.ROOT, "%.6f", scores.s()),
                scores.tv1(),
                scores.tv2())));
    Map<String, Object> fields =
        Output.fields(
            "newick",
            tree.toString(),
            "s",
            scores.s(),
            "tv1",
            scores.tv1(),
            "tv2",
            scores.tv2(),
            "exact",
            scores.exact());
    if (groupsFile != null) {
      Map<String, Set<String>> members = new TreeMap<>();
      groups.forEach(
          (leaf, group) -> members.computeIfAbsent(group, g -> new HashSet<>()).add(leaf));
      List<List<?>> rows = new ArrayList<>();
      members.forEach(
          (group, leaves) -> rows.add(List.of(group, leaves.size(), tree.separates(leaves))));
      fields.put("groups", out.section(List.of("group", "items", "together"), rows));
    }
    out.object(fields);
  }
}
