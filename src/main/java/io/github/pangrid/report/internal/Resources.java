package io.github.pangrid.report.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** The files that ship in the jar. One that is missing is a broken build, and no user's error. */
public final class Resources {
  private Resources() {}

  /** A name without a leading slash is looked for beside the class. */
  public static byte[] bytes(Class<?> beside, String name) {
    try (InputStream file = requireNonNull(beside.getResourceAsStream(name), name)) {
      return file.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Those that are neither empty nor a comment, which starts with {@code #}. */
  public static List<String> lines(Class<?> beside, String name) {
    List<String> lines = new ArrayList<>();
    for (String line : text(beside, name).split("\n", -1)) {
      if (!line.isBlank() && !line.startsWith("#")) {
        lines.add(line.stripTrailing());
      }
    }
    return lines;
  }

  public static String text(Class<?> beside, String name) {
    return new String(bytes(beside, name), UTF_8);
  }
}
