package io.github.recognitron.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Knows data sets by their layout, and keeps what commands write out of them. */
final class Placement {
  private Placement() {}

  /** Folders called images and masks, side by side, are a data set for pixels. */
  static void checkOutsideMaskedPictures(Path folder) throws IOException {
    for (Path above = Products.identity(folder);
        above.getParent() != null;
        above = above.getParent()) {
      String name = String.valueOf(above.getFileName()).toLowerCase(Locale.ROOT);
      if ((name.equals("masks") || name.equals("images")) && Files.isDirectory(above.getParent())) {
        String partner = name.equals("masks") ? "images" : "masks";
        try (Stream<Path> beside = Files.list(above.getParent())) {
          if (beside.anyMatch(entry -> entry.getFileName().toString().equalsIgnoreCase(partner))) {
            throw passesForTruth(
                folder, above.getParent() + " is laid out as images and their masks");
          }
        }
      }
    }
  }

  /**
   * Fails if a folder is a label's, or lies in one. A data set is a folder among the command's
   * inputs, or one whose subfolders are called as most of a model's labels are.
   */
  static void checkOutsideLabels(Path folder, List<String> labels, List<Path> inputs)
      throws IOException {
    Set<Path> given = new HashSet<>();
    for (Path input : inputs) {
      given.add(Products.identity(input));
    }
    for (Path above = Products.identity(folder).getParent();
        above != null;
        above = above.getParent()) {
      File place = above.toFile(); // Unlike a path, it takes any label as a name.
      long found = labels.stream().filter(label -> isSubfolder(place, label)).count();
      if (2 * found > labels.size() || given.contains(above)) {
        throw passesForTruth(folder, above + " has a subfolder for each label");
      }
    }
  }

  private static boolean isSubfolder(File place, String name) {
    return !name.startsWith(".") && !name.contains("/") && new File(place, name).isDirectory();
  }

  static IOException passesForTruth(Path place, String reason) {
    return new IOException(
        "cannot write "
            + place
            + ": "
            + reason
            + ", so training or evaluation would take a guess for the truth; choose another folder");
  }
}
