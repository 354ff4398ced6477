package io.github.recognitron.cli;

import io.github.recognitron.io.Folders;
import io.github.recognitron.io.TextFiles;
import io.github.recognitron.trees.cluster.DistanceMatrix;
import io.github.recognitron.trees.cluster.MatrixFormat;
import io.github.recognitron.trees.compression.CompressionDistance;
import io.github.recognitron.trees.compression.Compressor;
import io.github.recognitron.trees.compression.Document;
import io.github.recognitron.trees.compression.Recoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds the items of {@code tree}, and how far apart they are. */
final class TreeItems {
  @Parameters(
      index = "0..*",
      paramLabel = "FILE",
      description =
          "Files to compare by compression, or folders of them. A leaf is a file's name without its extension.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--matrix",
      paramLabel = "FILE",
      description =
          "Read distances instead: TSV, or by extension CSV (.csv) or PHYLIP (.phy, .phylip, .dist).")
  Optional<Path> matrix = Optional.empty();

  @Option(
      names = "--compressor",
      paramLabel = "NAME",
      description = "lzma2 (default), bzip2 or deflate.")
  Optional<Compressor> compressor = Optional.empty();

  @Option(
      names = "--recode",
      paramLabel = "NAME",
      description =
          "Read the files as text, and give each character one byte: alphabet or frequency.")
  Optional<Recoding> recode = Optional.empty();

  /** Returns the files that will be read. */
  List<Path> files() throws IOException {
    if (paths.isEmpty() != matrix.isPresent()) {
      throw new Misuse("give either files to compare or --matrix");
    }
    if (matrix.isPresent() && (compressor.isPresent() || recode.isPresent())) {
      throw new Misuse("--compressor and --recode do not apply to --matrix");
    }
    List<Path> files = new ArrayList<>(matrix.stream().toList());
    for (Path path : paths) {
      files.addAll(Files.isDirectory(path) ? Folders.files(path, Set.of()) : List.of(path));
    }
    return files;
  }

  DistanceMatrix distances(List<Path> files, Request request) throws IOException {
    if (matrix.isPresent()) {
      return read(files.get(0));
    }
    Map<String, Path> byName = new LinkedHashMap<>();
    for (Path file : files) {
      Path earlier = byName.put(Products.stem(file), file);
      if (earlier != null) {
        throw new IOException(
            earlier + " and " + file + " would both be the leaf '" + Products.stem(file) + "'");
      }
    }
    CompressionDistance distance = new CompressionDistance(compressor.orElse(Compressor.LZMA2));
    return DistanceMatrix.of(
        List.copyOf(byName.keySet()),
        documents(files, recode.orElse(null)),
        distance,
        request.job());
  }

  private static List<Document> documents(List<Path> files, @Nullable Recoding recoding)
      throws IOException {
    List<Document> documents = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (Path file : files) {
      if (recoding != null) {
        texts.add(TextFiles.read(file));
      } else {
        documents.add(Document.of(bytes(file)));
      }
    }
    return recoding == null ? documents : recoding.apply(texts);
  }

  private static byte[] bytes(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      // A pipe or a device has no size beforehand.
      byte[] bytes = in.readNBytes(TextFiles.LARGEST + 1);
      if (bytes.length > TextFiles.LARGEST) {
        throw new IOException(
            file + ": it is larger than the limit of " + (TextFiles.LARGEST >> 20) + " MiB");
      }
      return bytes;
    }
  }

  private static DistanceMatrix read(Path file) throws IOException {
    Reader text = TextFiles.openTable(file);
    try (text) {
      return MatrixFormat.ofFile(file.toString()).read(text);
    } catch (IOException e) {
      String message = Problems.describe(e);
      throw message.startsWith(file.toString()) ? e : new IOException(file + ": " + message, e);
    }
  }
}
