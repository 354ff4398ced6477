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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the items of {@code tree}, and how far apart they are. */
final class TreeItems {
  static final Option<Path> MATRIX =
      Option.path(
          "matrix",
          "FILE",
          "Read distances instead: TSV, or by extension CSV (.csv) or PHYLIP (.phy, .phylip, .dist).");
  static final Option<Compressor> COMPRESSOR =
      Option.choice("compressor", "lzma2 (default), bzip2 or deflate.", Compressor.values());
  static final Option<Recoding> RECODE =
      Option.choice(
          "recode",
          "Read the files as text, and give each character one byte: alphabet or frequency.",
          Recoding.values());

  private TreeItems() {}

  /** Returns the files that will be read. */
  static List<Path> files(Request request) throws IOException {
    if (request.operands(0).isEmpty() != request.has(MATRIX)) {
      throw new Misuse("give either files to compare or --matrix");
    }
    if (request.has(MATRIX) && (request.has(COMPRESSOR) || request.has(RECODE))) {
      throw new Misuse("--compressor and --recode do not apply to --matrix");
    }
    List<Path> files = new ArrayList<>(request.all(MATRIX));
    for (Path path : request.paths(0)) {
      files.addAll(Files.isDirectory(path) ? Folders.files(path, Set.of()) : List.of(path));
    }
    return files;
  }

  static DistanceMatrix distances(List<Path> files, Request request) throws IOException {
    if (request.has(MATRIX)) {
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
    CompressionDistance distance =
        new CompressionDistance(request.get(COMPRESSOR).orElse(Compressor.LZMA2));
    return DistanceMatrix.of(
        List.copyOf(byName.keySet()),
        documents(files, request.get(RECODE).orElse(null)),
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
