package io.github.pangrid.archive;

import static java.util.Objects.requireNonNull;

import io.github.pangrid.codec.Digest;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.CodeSource;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * What the file system knows of a file, which every change to it alters. Times are in nanoseconds.
 *
 * @param changed the time of the last change of any kind, which unlike {@code modified} no program
 *     can set back. Where the system keeps none, it is {@code modified}
 * @param node the file's number on its disk, or 0
 */
record Stamp(long size, long modified, long changed, long node) {
  static Stamp of(Path file) throws IOException {
    boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    Map<String, Object> facts =
        Files.readAttributes(
            file, unix ? "unix:size,lastModifiedTime,ctime,ino" : "size,lastModifiedTime");
    FileTime modified = (FileTime) requireNonNull(facts.get("lastModifiedTime"));
    return new Stamp(
        (Long) requireNonNull(facts.get("size")),
        modified.to(TimeUnit.NANOSECONDS),
        ((FileTime) facts.getOrDefault("ctime", modified)).to(TimeUnit.NANOSECONDS),
        (Long) facts.getOrDefault("ino", 0L));
  }

  /** Differs between any two builds of pangrid, even those of one version number. */
  static String ofThisProgram() throws IOException {
    CodeSource code = Stamp.class.getProtectionDomain().getCodeSource();
    StringBuilder stamps = new StringBuilder(Runtime.version().toString());
    try (Stream<Path> files = Files.walk(Path.of(code.getLocation().toURI()))) {
      for (Path file : files.sorted().toList()) {
        stamps.append(file).append(of(file));
      }
    } catch (URISyntaxException | FileSystemNotFoundException | IllegalArgumentException e) {
      throw new IOException("pangrid's own files cannot be found", e);
    }
    return Digest.of(stamps.toString());
  }
}
