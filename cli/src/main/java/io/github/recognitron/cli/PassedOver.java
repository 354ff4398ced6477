package io.github.recognitron.cli;

import io.github.recognitron.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells of the files in a folder of examples that are of no kind that is read. */
final class PassedOver {
  private static final int MOST_NAMED = 3;

  private PassedOver() {}

  /** For a folder with a subfolder for each label. What lies beside those is no example. */
  static void underLabels(Path data, Set<String> extensions, Request request) throws IOException {
    note(data, extensions, file -> !data.equals(file.getParent()), request);
  }

  /** For a folder in which any file may be an example. */
  static void anywhere(Path data, Set<String> extensions, Request request) throws IOException {
    note(data, extensions, file -> true, request);
  }

  private static void note(
      Path data, Set<String> extensions, Predicate<Path> counts, Request request)
      throws IOException {
    List<Path> files =
        Files.isDirectory(data)
            ? Folders.others(data, extensions).stream().filter(counts).toList()
            : List.of();
    if (!files.isEmpty()) {
      String more =
          files.size() > MOST_NAMED ? " and " + (files.size() - MOST_NAMED) + " more" : "";
      request.message(
          files.stream()
              .limit(MOST_NAMED)
              .map(Path::toString)
              .collect(Collectors.joining(", ", "passed over, as of another kind: ", more)));
    }
  }
}
