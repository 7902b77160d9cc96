package io.github.pangrid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pangrid.Format;
import io.github.pangrid.Pangrid;
import io.github.pangrid.Samples;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Metadata;
import io.github.pangrid.model.Puzzle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A test with an archive of its own, and small puzzles to put in it. */
abstract class ArchiveCase {
  @TempDir Path scratch;

  Path folder() {
    return scratch.resolve("archive");
  }

  String[] command(String name, String... rest) {
    return Stream.concat(Stream.of("archive", name, folder().toString()), Stream.of(rest))
        .toArray(String[]::new);
  }

  Run archive(String name, String... rest) {
    return Run.of(command(name, rest));
  }

  /** Returns the name of its file. */
  String add(String input) {
    Run run = archive("add", input);
    assertThat(run.status()).as(run.out()).isZero();
    return run.out().strip().replaceFirst("(?s).*: ", "");
  }

  String add(Puzzle.Builder puzzle, Format tool) {
    return add(Pangrid.write(puzzle.build(), tool).text());
  }

  String add(Puzzle.Builder puzzle) {
    return add(puzzle, Format.JSON);
  }

  Puzzle stored(String name) {
    return Pangrid.read(Samples.text(folder().resolve(name)));
  }

  /** Of the entries that {@code list} chooses. */
  List<String> titles(String... options) {
    Run run =
        archive(
            "list", Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new));
    assertThat(run.status()).as(run.err()).isZero();
    return run.rows().stream().map(row -> row.path("title").asString()).toList();
  }

  static Metadata by(String title, String author) {
    return Metadata.NONE.with(Metadata.Field.TITLE, title).with(Metadata.Field.AUTHOR, author);
  }

  static Puzzle.Builder sudoku(String title, Clue... clues) {
    return Samples.sudoku(6, clues).metadata(by(title, "Ann"));
  }

  static Clue cage(String cells, int sum) {
    return new Clue.Cage(Samples.cells(cells), sum, "", true);
  }

  static Clue line(Clue.Line.Kind kind, String cells) {
    return new Clue.Line(kind, Samples.cells(cells), null);
  }

  static String link(String title, String givens) {
    return link(title, givens, Format.SUDOKUPAD);
  }

  static String link(String title, String givens, Format format) {
    return Pangrid.write(
            Samples.sudoku(4).metadata(by(title, "")).givens(Samples.digits(4, givens)).build(),
            format)
        .text();
  }

  List<Path> puzzleFiles() throws IOException {
    try (Stream<Path> files = Files.list(folder())) {
      return files.filter(file -> file.toString().endsWith(".json")).sorted().toList();
    }
  }

  /** Each byte is one letter, so that a PDF has a text too. */
  static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(folder.relativize(file), Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return contents;
  }
}
