package io.github.recognitron.cli;

import io.github.recognitron.core.Job;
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
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code tree} that say what the items are and how far apart. */
final class TreeItems {
  @Parameters(
      paramLabel = "FILE",
      description =
          "Files to compare by compression, or folders of them. A leaf is a file's name without its extension.")
  private List<Path> paths = List.of();

  @Option(
      names = "--matrix",
      paramLabel = "FILE",
      description =
          "Read distances instead: TSV, or by extension CSV (.csv) or PHYLIP (.phy, .phylip, .dist).")
  private @Nullable Path matrix;

  @Option(
      names = "--compressor",
      paramLabel = "NAME",
      description = "lzma2 (default), bzip2 or deflate.")
  private @Nullable Compressor compressor;

  @Option(
      names = "--recode",
      paramLabel = "ORDER",
      description =
          "Read the files as text, and give each character one byte: alphabet or frequency.")
  private @Nullable Recoding recoding;

  /** Returns the files that will be read. */
  List<Path> files(Request request) throws IOException {
    if (paths.isEmpty() == (matrix == null)) {
      throw request.misuse("give either files to compare or --matrix");
    }
    if (matrix != null) {
      if (compressor != null || recoding != null) {
        throw request.misuse("--compressor and --recode do not apply to --matrix");
      }
      return List.of(matrix);
    }
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.addAll(Files.isDirectory(path) ? Folders.files(path, Set.of()) : List.of(path));
    }
    return files;
  }

  DistanceMatrix distances(List<Path> files, Job job) throws IOException {
    if (matrix != null) {
      return read(matrix);
    }
    Map<String, Path> byName = new LinkedHashMap<>();
    for (Path file : files) {
      Path earlier = byName.put(leafName(file), file);
      if (earlier != null) {
        throw new IOException(
            earlier + " and " + file + " would both be the leaf '" + leafName(file) + "'");
      }
    }
    CompressionDistance distance =
        new CompressionDistance(Objects.requireNonNullElse(compressor, Compressor.LZMA2));
    return DistanceMatrix.of(List.copyOf(byName.keySet()), documents(files), distance, job);
  }

  private List<Document> documents(List<Path> files) throws IOException {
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

  private static String leafName(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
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
