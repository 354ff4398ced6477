package io.github.recognitron.core.codec;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class AtomicFile {
  private AtomicFile() {}

  /** What to write. */
  @FunctionalInterface
  public interface Content {
    /** Writes everything to the stream, flushing any buffer of its own, and leaves it open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes beside the file, forces the bytes to disk, and only then takes the file's place. The
   * draft is removed if the write fails, or the JVM is told to stop.
   *
   * @throws IOException naming the file and the cause, such as a full disk
   */
  public static void write(Path file, Content content) throws IOException {
    checkWritable(file);
    try {
      replace(file, content);
    } catch (IOException | UncheckedIOException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      String reason =
          cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
      throw new IOException("cannot write " + file + ": " + (reason == null ? cause : reason), e);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path draft = target.resolveSibling(".recognitron-" + UUID.randomUUID() + ".tmp");
    if (draft.getFileSystem().equals(FileSystems.getDefault())) {
      // Unlike a shutdown hook, this waits for other hooks, which may themselves be saving.
      draft.toFile().deleteOnExit();
    }
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        // A file that its owner has made private stays so.
        if (Files.exists(target)
            && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Fails now if {@link #write} plainly would, so that long work is not lost at its end. */
  public static void checkWritable(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw new IOException("cannot write " + file + ": it is a folder or a device");
    }
    if (!Files.isDirectory(folder)) {
      throw new IOException("cannot write " + file + ": its folder does not exist");
    }
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new IOException("cannot write " + file + ": it is read-only");
    }
    if (!Files.isWritable(folder)) {
      throw new IOException("cannot write " + file + ": its folder is read-only");
    }
  }
}
