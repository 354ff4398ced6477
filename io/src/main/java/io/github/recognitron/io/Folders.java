package io.github.recognitron.io;

import io.github.recognitron.core.Example;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Lists data sets that are kept as folders. Results are sorted by name, so they are alike on every
 * system. Hidden files and what file managers and editors leave behind are skipped.
 */
public final class Folders {
  /** The deepest nesting of folders that is searched. */
  static final int DEEPEST = 32;

  private static final Set<String> STRAYS =
      Set.of("thumbs.db", "desktop.ini", "__macosx", "__pycache__", "@eadir", "icon\r");

  private Folders() {}

  /** Turns a file into a value. */
  @FunctionalInterface
  public interface Loader<T> {
    /** Reads the file. */
    T load(Path file) throws IOException;
  }

  /** Lists every file of a folder that has a subfolder for each label. */
  public static List<Example<Path>> labelled(Path folder) throws IOException {
    return labelled(folder, Set.of(), file -> file);
  }

  /**
   * Reads a folder that has a subfolder for each label. Examples are named by their path within the
   * folder, and may lie at any depth under their label. Files beside the subfolders are skipped. A
   * subfolder that has files, but none to read, is an error.
   *
   * @param extensions those of the files to read, in lower case and without the dot; empty for all
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public static <T> List<Example<T>> labelled(Path folder, Set<String> extensions, Loader<T> loader)
      throws IOException {
    List<Example<T>> examples = new ArrayList<>();
    for (Path subfolder : entries(folder)) {
      if (Files.isDirectory(subfolder)) {
        for (Path file : filesOfLabel(subfolder, extensions)) {
          Inputs.checkCancelled();
          examples.add(new Example<>(loader.load(file), name(subfolder), name(folder, file)));
        }
      }
    }
    if (examples.isEmpty()) {
      throw Faults.problem(
          folder,
          "expected a subfolder for each label, holding that label's files"
              + (extensions.isEmpty() ? "" : " (" + listed(extensions) + ")"));
    }
    return List.copyOf(examples);
  }

  /** A label whose files are all of another kind would otherwise vanish. */
  private static List<Path> filesOfLabel(Path folder, Set<String> extensions) throws IOException {
    List<Path> files = files(folder, extensions);
    List<Path> others = files.isEmpty() ? files(folder, Set.of()) : List.of();
    if (!others.isEmpty()) {
      throw Faults.problem(
          folder,
          "this label has only files such as "
              + Faults.quote(name(others.get(0)))
              + ", and none of a kind that is read ("
              + listed(extensions)
              + "); convert them, or move the folder away if it is no label");
    }
    return files;
  }

  private static String listed(Set<String> extensions) {
    return "." + String.join(", .", new TreeSet<>(extensions));
  }

  /**
   * Lists the files in a folder and its subfolders.
   *
   * @param extensions those of the files to list, in lower case and without the dot; empty for all
   */
  public static List<Path> files(Path folder, Set<String> extensions) throws IOException {
    List<Path> files = new ArrayList<>();
    collect(folder, new HashSet<>(), files);
    return files.stream()
        .filter(file -> extensions.isEmpty() || extensions.contains(extension(file)))
        .toList();
  }

  /**
   * Lists the files in a folder and its subfolders that a reader of some extensions passes over,
   * hidden ones apart.
   */
  public static List<Path> others(Path folder, Set<String> extensions) throws IOException {
    return files(folder, Set.of()).stream()
        .filter(file -> !extensions.contains(extension(file)))
        .toList();
  }

  private static void collect(Path folder, Set<Path> above, List<Path> files) throws IOException {
    List<Path> entries = entries(folder);
    Path real = folder.toRealPath();
    if (!above.add(real)) {
      throw Faults.problem(folder, "this link leads back to a folder that holds it");
    }
    if (above.size() > DEEPEST) {
      throw Faults.problem(folder, "folders are nested more than " + DEEPEST + " deep");
    }
    for (Path entry : entries) {
      if (Files.isDirectory(entry)) {
        collect(entry, above, files);
      } else if (Files.isRegularFile(entry) || !Files.exists(entry)) {
        files.add(entry); // A broken link is lost data: reading it will say so.
      }
    }
    above.remove(real);
  }

  static List<Path> entries(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      throw new NoSuchFileException(folder.toString(), null, "no such folder");
    }
    if (!Files.isDirectory(folder)) {
      throw Faults.problem(folder, "this is a file, not a folder");
    }
    if (!Files.isReadable(folder)) {
      throw new AccessDeniedException(folder.toString(), null, "no permission to read it");
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !isStray(name(entry)))
          .sorted(Comparator.<Path, String>comparing(Folders::name).thenComparing(path -> path))
          .toList();
    } catch (UncheckedIOException e) {
      throw new IOException(folder + ": its files cannot be listed", e);
    }
  }

  private static boolean isStray(String name) {
    return name.startsWith(".")
        || name.startsWith("~$")
        || name.endsWith("~")
        || STRAYS.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Returns the last name of a path, alike in every locale. */
  static String name(Path file) {
    String name = String.valueOf(file.getFileName());
    // An ASCII locale blanks out other letters, which would merge labels. A URI keeps the bytes.
    if (name.indexOf(0xfffd) >= 0 && file.toUri().getPath() != null) {
      String path = file.toUri().getPath().replaceFirst("/$", "");
      name = path.substring(path.lastIndexOf('/') + 1);
    }
    return Names.composed(name);
  }

  /** Returns a file's path within a folder, with forward slashes. */
  static String name(Path folder, Path file) {
    StringJoiner name = new StringJoiner("/");
    folder.relativize(file).forEach(part -> name.add(name(part)));
    return name.toString();
  }

  /** Returns a file's path within a folder, without its extension. */
  static String stem(Path folder, Path file) {
    String name = name(folder, file);
    return extension(file).isEmpty() ? name : name.substring(0, name.lastIndexOf('.'));
  }

  /** Returns the extension in lower case and without the dot, or an empty string. */
  static String extension(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
