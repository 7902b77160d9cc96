package io.github.pangrid.archive;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Who may read and write a file, which the file that replaces it takes over. */
final class Access {
  private Access() {}

  /** A new file that others cannot read at any moment, unless they can read {@code model}. */
  static FileChannel create(Path file, Path model) throws IOException {
    return hasMode(model)
        ? FileChannel.open(
            file,
            Set.of(CREATE_NEW, WRITE),
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
        : FileChannel.open(file, CREATE_NEW, WRITE);
  }

  /** The mode, and the group and the owner as far as this user may give them. */
  static void copy(Path model, Path file) throws IOException {
    if (!hasMode(model)) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(model, PosixFileAttributes.class);
    PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    // Some file systems have one mode for all files, and refuse every change.
    if (!view.readAttributes().permissions().equals(old.permissions())) {
      view.setPermissions(old.permissions());
    }
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notPermitted) {
      // The file stays this user's, as a copy would be.
    }
  }

  private static boolean hasMode(Path file) {
    return Files.exists(file)
        && file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
