package io.github.pangrid.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.FileVisitResult.CONTINUE;
import static java.nio.file.FileVisitResult.SKIP_SUBTREE;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds an archive's files by name. A name is the same whether its accents are letters of their own
 * or not, since macOS, zip tools and cloud drives turn one form into the other.
 */
final class PuzzleFiles {
  private static final int DEEPEST = 8;

  private final Path folder;

  /** Each name as the folder spells it, by its composed form. It is listed when first needed. */
  private @Nullable Map<String, String> spellings;

  PuzzleFiles(Path folder) {
    this.folder = folder;
  }

  static String composed(String name) {
    return isAscii(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  static boolean isHidden(String name) {
    return name.startsWith(".") || name.contains("/.");
  }

  /** In order, with {@code /} between folders. */
  List<String> names() throws IOException {
    Path real = folder.toRealPath();
    // Cutting the text costs a fraction of what relativize does.
    int start = real.resolve("x").toString().length() - 1;
    List<Spelled> names = new ArrayList<>();
    Files.walkFileTree(
        real,
        Set.of(),
        DEEPEST,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return isPassedOver(real, inner) ? SKIP_SUBTREE : CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String name = file.toString().substring(start);
            if (!attributes.isDirectory() && name.endsWith(".json")) {
              names.add(
                  new Spelled(
                      isAscii(name) ? name.replace('\\', '/') : nameOf(real.relativize(file))));
            }
            return CONTINUE;
          }
        });
    names.sort(Comparator.comparing(Spelled::composed).thenComparing(Spelled::name));
    return names.stream().map(Spelled::name).filter(name -> !isHidden(name)).toList();
  }

  private record Spelled(String name, String composed) {
    Spelled(String name) {
      this(name, PuzzleFiles.composed(name));
    }
  }

  private static boolean isAscii(String name) {
    return name.getBytes(UTF_8).length == name.length();
  }

  /** A gallery that was exported into the archive holds copies of its puzzles. */
  private static boolean isPassedOver(Path archive, Path inner) {
    Path relative = archive.relativize(inner);
    return isHidden(nameOf(relative))
        || (relative.getNameCount() > 1
            && inner.endsWith(Archive.GALLERY_PAGES)
            && Files.exists(inner.resolveSibling(Archive.GALLERY_SCRIPT)));
  }

  /** Path.of refuses a name that the locale has garbled, which is no fault of its file. */
  static String nameOf(Path relative) {
    return Path.of(relative.toString()).toString().replace('\\', '/');
  }

  Path path(String name) throws IOException {
    Path exact = folder.resolve(name);
    return isAscii(name) || Files.exists(exact)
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
