package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file all at once, so that a failure leaves the old one and never half of the new. The
 * file keeps its mode, and a symbolic link stays one.
 */
public final class WholeFile {
  private WholeFile() {}

  /** What goes into a file. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] content) throws IOException {
    write(file, out -> out.write(content));
  }

  public static void write(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + " is a folder, not a file");
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A pipe or a device cannot be replaced.
      fill(Files.newOutputStream(file), content);
      return;
    }
    Path target = behindLinks(file);
    Path folder = requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(folder.toString());
    }
    Path draft =
        target.resolveSibling(".pangrid-" + Long.toHexString(new Random().nextLong()) + ".tmp");
    try {
      fill(Channels.newOutputStream(Access.create(draft, target)), content);
      Access.copy(target, draft);
      replace(target, draft);
    } catch (IOException e) {
      throw new IOException(file + " cannot be written: " + reasonOf(e), e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Without the file's name, which would be the draft's. */
  private static @Nullable String reasonOf(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    return failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
  }

  static void replace(Path target, Path source) throws IOException {
    Files.move(source, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
  }

  private static Path behindLinks(Path file) throws IOException {
    try {
      return file.toRealPath();
    } catch (NoSuchFileException notYet) {
      return Files.isSymbolicLink(file)
          ? behindLinks(file.resolveSibling(Files.readSymbolicLink(file)))
          : file.toAbsolutePath();
    }
  }

  private static void fill(OutputStream file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(file)) {
      content.writeTo(out);
    }
  }
}
