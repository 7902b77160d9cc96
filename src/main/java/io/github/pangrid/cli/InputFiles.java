package io.github.pangrid.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pangrid.batch.Intake;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files that a command reads, under whatever names, so that it does not write over them. */
final class InputFiles {
  private static final Pattern PICTURE_NAME = Pattern.compile("(?is).*\\.(pdf|png|svg)");
  private static final Pattern PICTURE_START = Pattern.compile("%PDF|\\x89PNG|<svg|<\\?xml");

  private final Set<Object> identities = new HashSet<>();

  /** Of what a user named: links are passed over, and {@code -} may be a file's redirection. */
  InputFiles(List<String> inputs) throws IOException {
    for (String input : inputs) {
      String name = input.equals("-") ? "/dev/stdin" : input;
      if (Intake.isFile(name)) {
        identities.add(identity(Path.of(name)));
      }
    }
  }

  boolean contain(@Nullable Path file) throws IOException {
    return file != null && Files.isRegularFile(file) && identities.contains(identity(file));
  }

  private static Object identity(Path file) throws IOException {
    Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    return key == null ? file.toRealPath() : key;
  }

  /**
   * Whether a file that a picture would replace is more likely an input, which was taken for the
   * output because that one's name was forgotten.
   */
  static boolean isNoPicture(@Nullable Path file) throws IOException {
    if (file == null
        || !Files.isRegularFile(file)
        || Files.size(file) == 0
        || PICTURE_NAME.matcher(file.toRealPath().toString()).matches()) {
      return false;
    }
    try (InputStream content = Files.newInputStream(file)) {
      return !PICTURE_START.matcher(new String(content.readNBytes(5), ISO_8859_1)).lookingAt();
    }
  }
}
