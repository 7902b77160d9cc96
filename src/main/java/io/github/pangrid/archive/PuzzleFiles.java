package io.github.pangrid.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds an archive's files by name. A name is the same whether its accents are letters of their own
 * or not, since macOS, zip tools and cloud drives turn one form into the other.
 */
final class PuzzleFiles {
  private final Path folder;

  /** Each name as the folder spells it, by its composed form. It is listed when first needed. */
  private @Nullable Map<String, String> spellings;

  PuzzleFiles(Path folder) {
    this.folder = folder;
  }

  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  static boolean isHidden(Path relative) {
    return ("/" + relative).replace('\\', '/').contains("/.");
  }

  /** In order, with {@code /} between folders. */
  List<String> names() throws IOException {
    Path real = folder.toRealPath();
    try (Stream<Path> files =
        Files.find(
            real,
            8,
            (file, attributes) -> !attributes.isDirectory() && file.toString().endsWith(".json"))) {
      return files
          .map(real::relativize)
          .filter(file -> !isHidden(file))
          // Path.of refuses a name that the locale has garbled, which is no fault of its file.
          .map(file -> Path.of(file.toString()).toString().replace('\\', '/'))
          .sorted(Comparator.comparing(PuzzleFiles::composed))
          .toList();
    }
  }

  Path path(String name) throws IOException {
    Path exact = folder.resolve(name);
    return name.chars().allMatch(letter -> letter < 128) || Files.exists(exact)
        ? exact
        : folder.resolve(spellings().getOrDefault(composed(name), name));
  }

  private synchronized Map<String, String> spellings() throws IOException {
    if (spellings == null) {
      Map<String, String> found = new HashMap<>();
      names().forEach(name -> found.put(composed(name), name));
      spellings = found;
    }
    return spellings;
  }
}
