package io.github.pangrid;

import blazing.chain.LZSEncoding;
import io.github.pangrid.codec.Deflate;
import io.github.pangrid.link.Unpacking;
import io.github.pangrid.model.Annotation;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Clue;
import io.github.pangrid.model.Clue.Latin;
import io.github.pangrid.model.Figure;
import io.github.pangrid.model.Grid;
import io.github.pangrid.model.Mark;
import io.github.pangrid.model.Puzzle;
import io.github.pangrid.report.Warning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puzzles and links for tests, made without the writers under test wherever a reader is tested. */
public final class Samples {
  public static final Path FIXTURES = Path.of("fixtures");
  public static final List<Format> LINKS = List.of(Format.FPUZZLES, Format.PENPA, Format.SUDOKUPAD);

  private Samples() {}

  public static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Puzzle fixture(String name) {
    return Pangrid.read(text(FIXTURES.resolve(name).resolve("puzzle.json")));
  }

  /** JSON with backticks for its quotes, so that it can stand in a Java string. */
  public static String json(String text) {
    return text.replace('`', '"');
  }

  public static Puzzle puzzle(int rows, int cols, String fields) {
    return Pangrid.read(
        json(
            "{`pangrid`:1,`grid`:{`rows`:"
                + rows
                + ",`cols`:"
                + cols
                + "}"
                + (fields.isEmpty() ? "" : ",")
                + fields
                + "}"));
  }

  /** An empty sudoku with its usual boxes. */
  public static Puzzle.Builder sudoku(int size, Clue... clues) {
    Stream<Clue> rules =
        Stream.of(new Latin(new Cell(1, 1), new Cell(size, size)), Clue.Global.DISTINCT_REGIONS);
    return Puzzle.builder(Grid.sudoku(size))
        .annotations(Stream.concat(rules, Stream.of(clues)).map(Annotation::new).toList());
  }

  /** A sudoku with this clue, which may be one of a sudoku's own rules. */
  public static Puzzle sudokuWith(int size, Clue clue) {
    Puzzle plain = sudoku(size).build();
    return plain.clues(Clue.class).contains(clue) ? plain : sudoku(size, clue).build();
  }

  /** Fields that come later win, so {@code fields} may hold a grid of its own. */
  public static String fpuzzles(int size, String fields) {
    return "https://f-puzzles.com/?load="
        + LZSEncoding.compressToBase64(
            json(
                "{`size`:"
                    + size
                    + ",`grid`:"
                    + emptyRows(size)
                    + (fields.isEmpty() ? "" : ",")
                    + fields
                    + "}"));
  }

  public static String sudokuPad(int size, String fields) {
    return "https://sudokupad.app/scl"
        + LZSEncoding.compressToBase64(
            json("{`cells`:" + emptyRows(size) + (fields.isEmpty() ? "" : ",") + fields + "}"));
  }

  private static String emptyRows(int size) {
    return Collections.nCopies(size, Collections.nCopies(size, "{}")).toString();
  }

  /** A solve link of a 4×4 board, whose cells are 18 to 21, 26 to 29, 34 to 37 and 42 to 45. */
  public static String penpa(String headerTail, String question, String options, String answer) {
    String payload =
        String.join(
            "\n",
            "square,4,4,38,0,1,1,190,190,91,91,0,0,0,0," + headerTail,
            "[0,0,0,0]",
            "[`1`,`2`,`1`]",
            question,
            "",
            "[18,1,1,1,5,1,1,1,5,1,1,1,5,1,1,1]",
            "[]",
            options,
            "`x`",
            "`x`",
            "[3,2,3]",
            "",
            "`x`",
            "0",
            "{}",
            "x",
            options,
            "[]",
            "");
    return "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
        + Deflate.compress(json(payload))
        + (answer.isEmpty() ? "" : "&a=" + Deflate.compress(json(answer)));
  }

  /** What a link holds, decompressed. */
  public static String payload(String link) {
    return Unpacking.payloadOf(link).body();
  }

  public static String answerKey(String penpaLink) {
    String packed = Unpacking.payloadOf(penpaLink).parameters().get("a");
    return packed == null ? "" : Deflate.decompress(packed);
  }

  public static List<Cell> cells(String ids) {
    return Stream.of(ids.split(" ")).map(Samples::cell).toList();
  }

  public static Cell cell(String id) {
    return Cell.parse(id).orElseThrow();
  }

  /** Row by row, with a dot for a cell that has none. */
  public static Map<Cell, String> digits(int cols, String digits) {
    Map<Cell, String> all = new TreeMap<>();
    IntStream.range(0, digits.length())
        .filter(i -> digits.charAt(i) != '.')
        .forEach(i -> all.put(new Cell(i / cols + 1, i % cols + 1), digits.substring(i, i + 1)));
    return all;
  }

  public static Puzzle through(Puzzle puzzle, Format format) {
    return Pangrid.read(Pangrid.write(puzzle, format).text());
  }

  public static List<Warning> warnings(String input) {
    List<Warning> warnings = new ArrayList<>();
    Pangrid.read(input, ReadOptions.DEFAULTS, warnings::add);
    return warnings;
  }

  /** Each loss as its kind and subject, such as {@code dropped fog}. */
  public static List<String> losses(Output output) {
    return output.losses().stream().map(loss -> loss.kind().id() + " " + loss.what()).toList();
  }

  public static <F extends Figure> List<F> figures(Puzzle puzzle, Class<F> kind) {
    return puzzle.marks().stream()
        .map(Mark::figure)
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }
}
