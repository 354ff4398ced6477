package io.github.recognitron.cli;

import io.github.recognitron.core.internal.Require;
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
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code recognitron tree}. */
@Command(
    name = "tree",
    description = "Groups files by compression distance, or items by a matrix, into a tree.")
@SuppressWarnings("NullAway.Init") // The parser sets the fields.
final class TreeCommand extends Subcommand {
  @Mixin TreeItems items;

  @Option(names = "--method", paramLabel = "NAME", description = "nj (default), upgma or quartet.")
  Optional<Method> asked = Optional.empty();

  @Option(
      names = "--fit-above",
      paramLabel = "S",
      converter = Numbers.Share.class,
      description = "quartet: seek the lowest TV2 among trees whose S(T) is at least this.")
  Optional<Double> fitAbove = Optional.empty();

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      converter = Numbers.NotNegative.class,
      description = "quartet: give the best tree so far after this long.")
  Optional<Double> timeLimit = Optional.empty();

  @Option(
      names = "--score",
      paramLabel = "NEWICK",
      description = "Score and draw the tree in this file, instead of building one.")
  Optional<Path> score = Optional.empty();

  @Option(
      names = "--groups",
      paramLabel = "TABLE",
      description = "Known groups to check and colour: rows of a leaf's name and its group.")
  Optional<Path> groupTable = Optional.empty();

  @Option(names = "--newick", paramLabel = "FILE", description = "Save the tree.")
  Optional<Path> newick = Optional.empty();

  @Option(
      names = "--save-matrix",
      paramLabel = "FILE",
      description = "Save the distances, in the format of the extension.")
  Optional<Path> saveMatrix = Optional.empty();

  @Option(names = "--svg", paramLabel = "FILE", description = "Draw the tree.")
  Optional<Path> svg = Optional.empty();

  @Option(names = "--to-scale", description = "Draw the branches at their lengths.")
  boolean toScale;

  enum Method {
    NJ,
    UPGMA,
    QUARTET
  }

  @Override
  boolean run(Request request) throws IOException {
    Method method = checkedMethod();
    List<Path> files = items.files();
    Products products = request.products();
    products.reads(files);
    products.reads(Stream.concat(score.stream(), groupTable.stream()).toList());
    Optional<Product> treeFile = products.file(newick);
    Optional<Product> matrixFile = products.file(saveMatrix);
    Optional<Product> drawingFile = products.file(svg);
    // These are read first, so that a fault in them does not waste the long work.
    ClusterTree given = score.isPresent() ? read(score.get()) : null;
    List<Row> groupRows = groupTable.isPresent() ? TableFiles.rows(groupTable.get()) : List.of();

    DistanceMatrix matrix = items.distances(files, request);
    if (matrixFile.isPresent()) {
      MatrixFormat format = MatrixFormat.ofFile(matrixFile.get().file().toString());
      matrixFile.get().write(text -> format.write(matrix, text));
    }
    Map<String, String> groups = groups(groupRows, matrix.names(), request);
    ClusterTree tree =
        given != null ? given.speltAs(matrix.names()) : build(method, matrix, request);
    print(tree, TreeScorer.of(matrix, request.job()).score(tree), groups, request);
    if (treeFile.isPresent()) {
      treeFile.get().write(text -> text.write(tree + "\n"));
    }
    if (drawingFile.isPresent()) {
      ClusterDrawing drawing = ClusterDrawing.of(tree).withGroups(groups);
      drawingFile
          .get()
          .write(text -> text.write((toScale ? drawing.withLengths() : drawing).toSvg()));
    }
    return true;
  }

  private Method checkedMethod() {
    boolean searches = fitAbove.isPresent() || timeLimit.isPresent();
    Method method = asked.orElse(searches ? Method.QUARTET : Method.NJ);
    if (score.isPresent() && (asked.isPresent() || searches)) {
      throw new Misuse("--score takes the tree as it is, so no method applies");
    }
    if (searches && method != Method.QUARTET) {
      throw new Misuse("--fit-above and --time-limit apply only to --method quartet");
    }
    if (toScale && (svg.isEmpty() || method == Method.QUARTET)) {
      throw new Misuse("--to-scale needs --svg, and the branch lengths of nj or upgma");
    }
    return method;
  }

  private static ClusterTree read(Path file) throws IOException {
    String text = TextFiles.read(file);
    return Require.at(file.toString(), () -> ClusterTree.parse(text));
  }

  /** Rows that name no leaf are passed over: a header is one, and so is an item left out. */
  private Map<String, String> groups(List<Row> rows, List<String> names, Request request) {
    String groupsFile = groupTable.map(Path::toString).orElse("");
    Set<String> leaves = new HashSet<>(names);
    Map<String, String> groups = new HashMap<>();
    for (Row row : rows) {
      List<String> cells = row.cells();
      if (cells.size() > 1 && leaves.contains(cells.get(0)) && !cells.get(1).isEmpty()) {
        Require.that(
            groups.computeIfAbsent(cells.get(0), leaf -> cells.get(1)).equals(cells.get(1)),
            "%s: line %d gives '%s' a second group",
            groupsFile,
            row.line(),
            cells.get(0));
      }
    }
    if (groupTable.isPresent() && groups.size() < names.size()) {
      request.message(
          groupsFile
              + " gives a group to "
              + groups.size()
              + " of the "
              + names.size()
              + " leaves");
    }
    return groups;
  }

  private ClusterTree build(Method method, DistanceMatrix matrix, Request request) {
    return switch (method) {
      case NJ -> ClusterTree.neighbourJoining(matrix, request.job());
      case UPGMA -> ClusterTree.upgma(matrix, request.job());
      case QUARTET -> search(matrix, request);
    };
  }

  private ClusterTree search(DistanceMatrix matrix, Request request) {
    QuartetSearch search = fitAbove.map(QuartetSearch::fittedAbove).orElseGet(QuartetSearch::best);
    if (timeLimit.isPresent()) {
      search = search.withTimeLimit(Duration.ofNanos(Math.round(timeLimit.get() * 1e9)));
    }
    QuartetSearch.Result result = search.run(matrix, request.job());
    if (!result.finished()) {
      request.message("the time limit ended the search: this is the best tree so far");
    }
    return result.tree();
  }

  private void print(
      ClusterTree tree, TreeScores scores, Map<String, String> groups, Request request)
      throws IOException {
    Output out = request.out();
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
    if (groupTable.isPresent()) {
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
