package io.github.recognitron.cli;

import io.github.recognitron.core.codec.AtomicFile;
import io.github.recognitron.core.codec.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The one guard of all that a command writes. A command claims each file here before its work, and
 * is refused if the file is one that it reads or has claimed, holds somebody's work, cannot be
 * written, or would put a guess where training or evaluation would take it for the truth.
 */
final class Products {
  private final List<Path> inputs = new ArrayList<>();
  private final Set<Path> read = new HashSet<>();

  /** In lower case, which some file systems do not tell from upper. */
  private final Set<String> claimed = new HashSet<>();

  /** Names files that the command reads, before any is claimed. */
  void reads(List<Path> files) {
    inputs.addAll(files);
  }

  /** Claims the file that an option names, if it was given. */
  Optional<Product> file(Optional<Path> option) throws IOException {
    return option.isEmpty() ? Optional.empty() : Optional.of(file(option.get()));
  }

  /** Claims a file, in a folder that exists. */
  Product file(Path file) throws IOException {
    AtomicFile.checkWritable(file);
    return claim(file);
  }

  /** Checks where a model is to be saved. It may replace any model, as models know their own. */
  static Path model(Path file) throws IOException {
    AtomicFile.checkWritable(file);
    if (Files.exists(file) && !ModelFile.looksLikeOne(file)) {
      throw new IOException(file + " exists and is not a model, so it is left as it is");
    }
    return file;
  }

  /**
   * Claims {@code NAME.extension} for each input, as {@link #guesses(Optional, List, Function)}
   * does.
   */
  Map<Path, Product> guesses(Optional<Path> option, List<Path> sources, String extension)
      throws IOException {
    return guesses(option, sources, source -> stem(source) + extension);
  }

  /**
   * Claims a file for what is made of each input, in the folder that an option names. The folder
   * need not exist yet.
   *
   * @return the files by input; none if the option was not given
   */
  Map<Path, Product> guesses(
      Optional<Path> option, List<Path> sources, Function<Path, String> naming) throws IOException {
    if (option.isEmpty()) {
      return Map.of();
    }
    Path folder = option.get();
    Map<String, Path> neighbours = othersWork(folder);
    Map<Path, Path> sourceOf = new HashMap<>();
    Map<Path, Product> products = new HashMap<>();
    for (Path source : sources) {
      Path file = folder.resolve(naming.apply(source));
      Path earlier = sourceOf.putIfAbsent(file, source);
      if (earlier != null && !identity(earlier).equals(identity(source))) {
        throw new IOException(earlier + " and " + source + " would both be written to " + file);
      }
      products.put(source, earlier == null ? claim(file) : new Product(file));
      Path namesake = neighbours.get(lower(stem(file)));
      if (namesake != null) {
        throw Placement.passesForTruth(file, "it would lie beside " + namesake);
      }
    }
    Placement.checkOutsideMaskedPictures(folder);
    return products;
  }

  /**
   * Claims files as {@link #guesses(Optional, List, Function)} does, for what looks like an input
   * itself, as a restored one does. These stay apart from real ones, among which they would be
   * examples, and out of a folder of labels, in which they would be a label or belong to one.
   */
  Map<Path, Product> likenesses(
      Optional<Path> option, List<Path> sources, Function<Path, String> naming, List<String> labels)
      throws IOException {
    Map<Path, Product> products = guesses(option, sources, naming);
    Set<String> extensions = new HashSet<>();
    products.forEach(
        (source, product) ->
            extensions.addAll(List.of(extension(source), extension(product.file()))));
    if (option.isPresent()) {
      for (Path other : othersWork(option.get()).values()) {
        if (extensions.contains(extension(other))) {
          throw Placement.passesForTruth(option.get(), "it holds " + other);
        }
      }
      Placement.checkOutsideLabels(option.get(), labels, List.of());
    }
    return products;
  }

  private Product claim(Path file) throws IOException {
    for (Path input : inputs) {
      read.add(identity(input));
    }
    inputs.clear();
    Path identity = identity(file);
    if (read.contains(identity) || !claimed.add(lower(identity.toString()))) {
      throw new IOException("cannot write " + file + ": this command already uses that file");
    }
    Product product = new Product(file);
    product.checkReplaceable();
    return product;
  }

  /** Returns the files in a folder that no command made, by their stems in lower case. */
  private static Map<String, Path> othersWork(Path folder) throws IOException {
    Map<String, Path> files = new HashMap<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.list(folder)) {
        for (Path entry : entries.sorted().toList()) {
          if (Files.isRegularFile(entry) && Files.size(entry) > 0 && !Product.isOurs(entry)) {
            files.put(lower(stem(entry)), entry);
          }
        }
      }
    } else if (Files.exists(folder)) {
      throw new NotDirectoryException(folder.toString());
    }
    return files;
  }

  /** Returns what is equal for every path to one file, whether or not it exists yet. */
  static Path identity(Path file) throws IOException {
    Path absolute = file.toAbsolutePath();
    if (Files.isRegularFile(absolute) || Files.isDirectory(absolute)) {
      return absolute.toRealPath();
    }
    Path parent = absolute.getParent();
    return parent == null ? absolute : identity(parent).resolve(absolute.getFileName()).normalize();
  }

  /** Returns a file's name without its extension. */
  static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }

  private static String extension(Path file) {
    return lower(String.valueOf(file.getFileName()).substring(stem(file).length()));
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
