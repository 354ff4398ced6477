package io.github.recognitron.cli;

import io.github.recognitron.cli.Usage.Operand;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** {@code recognitron tree}. */
final class TreeCommand implements Command {
  private static final Option<Method> METHOD =
      Option.choice("method", "nj (default), upgma or quartet.", Method.values());
  private static final Option<Double> FIT_ABOVE =
      Option.number(
          "fit-above",
          "S",
          "quartet: seek the lowest TV2 among trees whose S(T) is at least this.",
          "a number from 0 to 1",
          s -> s >= 0 && s <= 1);
  private static final Option<Double> TIME_LIMIT =
      Option.number(
          "time-limit",
          "SECONDS",
          "quartet: give the best tree so far after this long.",
          "0 or more seconds",
          s -> s >= 0);
  private static final Option<Path> SCORE =
      Option.path(
          "score", "NEWICK", "Score and draw the tree in this file, instead of building one.");
  private static final Option<Path> GROUPS =
      Option.path(
          "groups",
          "TABLE",
          "Known groups to check and colour: rows of a leaf's name and its group.");
  private static final Option<Path> NEWICK = Option.path("newick", "FILE", "Save the tree.");
  private static final Option<Path> SAVE_MATRIX =
      Option.path("save-matrix", "FILE", "Save the distances, in the format of the extension.");
  private static final Option<Path> SVG = Option.path("svg", "FILE", "Draw the tree.");
  private static final Option<String> TO_SCALE =
      Option.flag("to-scale", "Draw the branches at their lengths.");

  private enum Method {
    NJ,
    UPGMA,
    QUARTET
  }

  @Override
  public String name() {
    return "tree";
  }

  @Override
  public Usage usage() {
    return new Usage(
        "Groups files by compression distance, or items by a matrix, into a tree.",
        List.of(
            new Operand(
                "[FILE...]",
                "Files to compare by compression, or folders of them. A leaf is a file's name"
                    + " without its extension.")),
        List.of(
            TreeItems.MATRIX,
            TreeItems.COMPRESSOR,
            TreeItems.RECODE,
            METHOD,
            FIT_ABOVE,
            TIME_LIMIT,
            SCORE,
            GROUPS,
            NEWICK,
            SAVE_MATRIX,
            SVG,
            TO_SCALE));
  }

  @Override
  public boolean run(Request request) throws IOException {
    Method method = checkedMethod(request);
    List<Path> files = TreeItems.files(request);
    Products.check(
        Stream.of(files, request.all(SCORE), request.all(GROUPS)).flatMap(List::stream).toList(),
        Stream.of(NEWICK, SAVE_MATRIX, SVG)
            .flatMap(option -> request.get(option).stream())
            .toList());
    // These are read first, so that a fault in them does not waste the long work.
    ClusterTree given = request.has(SCORE) ? read(request.get(SCORE).orElseThrow()) : null;
    List<Row> groupRows =
        request.has(GROUPS) ? TableFiles.rows(request.get(GROUPS).orElseThrow()) : List.of();

    DistanceMatrix matrix = TreeItems.distances(files, request);
    for (Path file : request.all(SAVE_MATRIX)) {
      Products.write(file, text -> MatrixFormat.ofFile(file.toString()).write(matrix, text));
    }
    Map<String, String> groups = groups(groupRows, matrix.names(), request);
    ClusterTree tree = given != null ? given : build(method, matrix, request);
    print(tree, TreeScorer.of(matrix, request.job()).score(tree), groups, request);
    Products.write(request, NEWICK, text -> text.write(tree + "\n"));
    ClusterDrawing drawing = ClusterDrawing.of(tree).withGroups(groups);
    Products.write(
        request,
        SVG,
        text -> text.write((request.has(TO_SCALE) ? drawing.withLengths() : drawing).toSvg()));
    return true;
  }

  private static Method checkedMethod(Request request) {
    boolean searches = request.has(FIT_ABOVE) || request.has(TIME_LIMIT);
    Method method = request.get(METHOD).orElse(searches ? Method.QUARTET : Method.NJ);
    if (request.has(SCORE) && (request.has(METHOD) || searches)) {
      throw new Misuse("--score takes the tree as it is, so no method applies");
    }
    if (searches && method != Method.QUARTET) {
      throw new Misuse("--fit-above and --time-limit apply only to --method quartet");
    }
    if (request.has(TO_SCALE) && (!request.has(SVG) || method == Method.QUARTET)) {
      throw new Misuse("--to-scale needs --svg, and the branch lengths of nj or upgma");
    }
    return method;
  }

  private static ClusterTree read(Path file) throws IOException {
    String text = TextFiles.read(file);
    return Require.at(file.toString(), () -> ClusterTree.parse(text));
  }

  /** Rows that name no leaf are passed over: a header is one, and so is an item left out. */
  private static Map<String, String> groups(List<Row> rows, List<String> names, Request request) {
    String groupsFile = request.get(GROUPS).map(Path::toString).orElse("");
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
    if (request.has(GROUPS) && groups.size() < names.size()) {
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

  private static ClusterTree build(Method method, DistanceMatrix matrix, Request request) {
    return switch (method) {
      case NJ -> ClusterTree.neighbourJoining(matrix, request.job());
      case UPGMA -> ClusterTree.upgma(matrix, request.job());
      case QUARTET -> search(matrix, request);
    };
  }

  private static ClusterTree search(DistanceMatrix matrix, Request request) {
    QuartetSearch search =
        request.get(FIT_ABOVE).map(QuartetSearch::fittedAbove).orElseGet(QuartetSearch::best);
    for (double seconds : request.all(TIME_LIMIT)) {
      search = search.withTimeLimit(Duration.ofNanos(Math.round(seconds * 1e9)));
    }
    QuartetSearch.Result result = search.run(matrix, request.job());
    if (!result.finished()) {
      request.message("the time limit ended the search: this is the best tree so far");
    }
    return result.tree();
  }

  private static void print(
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
    if (request.has(GROUPS)) {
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
