package io.github.recognitron.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.recognitron.io.Fasta;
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
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds the items of {@code tree}, and how far apart they are. */
final class TreeItems {
  @Parameters(
      index = "0..*",
      paramLabel = "FILE",
      description =
          "Files to compare by compression, or folders of them. A leaf is a file's name without its extension, or the name of one of several FASTA records.")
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
    Map<String, Path> sources = new LinkedHashMap<>();
    List<byte[]> contents = new ArrayList<>();
    for (Path file : files) {
      for (Leaf leaf : leaves(file)) {
        Path earlier = sources.put(leaf.name, file);
        if (earlier != null) {
          throw new IOException(
              earlier.equals(file) && !leaf.name.equals(Products.stem(file))
                  ? file + ": two records are called '" + leaf.name + "'"
                  : earlier + " and " + file + " would both be the leaf '" + leaf.name + "'");
        }
        contents.add(leaf.content);
      }
    }
    List<Document> documents =
        recode.isPresent()
            ? recode.get().apply(contents.stream().map(bytes -> new String(bytes, UTF_8)).toList())
            : contents.stream().map(Document::of).toList();
    CompressionDistance distance = new CompressionDistance(compressor.orElse(Compressor.LZMA2));
    return DistanceMatrix.of(List.copyOf(sources.keySet()), documents, distance, request.job());
  }

  private List<Leaf> leaves(Path file) throws IOException {
    boolean isText = recode.isPresent() || Fasta.isNamed(file);
    byte[] bytes = isText ? TextFiles.read(file).getBytes(UTF_8) : bytes(file);
    List<Fasta> records =
        isText || (bytes.length > 0 && bytes[0] == '>')
            ? Fasta.parse(file, new String(bytes, UTF_8))
            : List.of();
    String stem = Products.stem(file);
    return records.isEmpty()
        ? List.of(new Leaf(stem, bytes))
        : records.stream()
            .map(r -> new Leaf(records.size() == 1 ? stem : r.id(), r.sequence().getBytes(UTF_8)))
            .toList();
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Leaf(String name, byte[] content) {}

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
