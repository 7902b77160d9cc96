package io.github.pangrid.archive.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pangrid.archive.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The folder of the puzzles' pages, which may hold other people's files too. A page of the gallery
 * is known by its markup, and it links to each file that was made with it. So a page is written
 * before its files and removed after them, and no crash leaves a file that no page owns.
 */
record PageFolder(Path folder) {
  static final String PAGE = ".html";

  /** Every release has written these. */
  private static final List<String> MARKUP =
      List.of("href=\"../gallery.css\"", "<img src=\"%s.svg\" alt=\"The board\">");

  /** The files that a page may have, by what follows its name. */
  enum Part {
    PICTURE(".svg", "Picture"),
    PDF(".pdf", "PDF"),
    JSON(".json", "JSON"),
    SOLUTION_PICTURE("~solution.svg", "Picture of the solution"),
    SOLUTION_PDF("~solution.pdf", "PDF of the solution");

    final String ending;
    final String label;

    Part(String ending, String label) {
      this.ending = ending;
      this.label = label;
    }
  }

  void write(String name, String html, Map<Part, byte[]> parts) throws IOException {
    Optional<Set<Part>> old = partsOf(name);
    requireFree(folder.resolve(name + PAGE), old.isPresent(), new byte[0]);
    for (Map.Entry<Part, byte[]> part : parts.entrySet()) {
      requireFree(
          file(name, part.getKey()), old.orElse(Set.of()).contains(part.getKey()), part.getValue());
    }
    for (Part part : old.orElse(Set.of())) {
      if (!parts.containsKey(part)) {
        Files.deleteIfExists(file(name, part));
      }
    }
    WholeFile.write(folder.resolve(name + PAGE), html);
    for (Map.Entry<Part, byte[]> part : parts.entrySet()) {
      WholeFile.write(file(name, part.getKey()), part.getValue());
    }
  }

  private static void requireFree(Path file, boolean own, byte[] content) throws IOException {
    if (!own && Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), content)) {
      throw new IOException(
          file + " is in the way, and is no part of the gallery: move it elsewhere");
    }
  }

  /** Removes the gallery's pages but these, with their files. Returns the names of those pages. */
  List<String> removeAllBut(Set<String> wanted) throws IOException {
    List<String> names;
    try (Stream<Path> files = Files.list(folder)) {
      names =
          files
              .map(file -> String.valueOf(file.getFileName()))
              .filter(file -> file.endsWith(PAGE))
              .map(file -> file.substring(0, file.length() - PAGE.length()))
              .filter(name -> !wanted.contains(name))
              .sorted()
              .toList();
    }
    List<String> removed = new ArrayList<>();
    for (String name : names) {
      if (remove(name)) {
        removed.add(name);
      }
    }
    return removed;
  }

  /** Returns whether there was such a page of the gallery. */
  boolean remove(String name) throws IOException {
    Optional<Set<Part>> parts = partsOf(name);
    if (parts.isPresent()) {
      for (Part part : parts.get()) {
        Files.deleteIfExists(file(name, part));
      }
      Files.delete(folder.resolve(name + PAGE));
    }
    return parts.isPresent();
  }

  /** Empty if no page of the gallery has this name. A copy under another name is its maker's. */
  private Optional<Set<Part>> partsOf(String name) throws IOException {
    Path page = folder.resolve(name + PAGE);
    String html = Files.isRegularFile(page) ? new String(Files.readAllBytes(page), UTF_8) : "";
    // A file system may have taken the name's accents apart.
    String written = Normalizer.normalize(name, Normalizer.Form.NFC);
    if (!MARKUP.stream().allMatch(markup -> html.contains(markup.replace("%s", written)))) {
      return Optional.empty();
    }
    Set<Part> parts = EnumSet.of(Part.PICTURE);
    for (Part part : Part.values()) {
      if (html.contains(anchor(written, part))) {
        parts.add(part);
      }
    }
    return Optional.of(parts);
  }

  static String anchor(String name, Part part) {
    return "<a class=\"file\" download href=\"%s\">%s</a>"
        .formatted(Template.escaped(name + part.ending), part.label);
  }

  private Path file(String name, Part part) {
    return folder.resolve(name + part.ending);
  }
}
