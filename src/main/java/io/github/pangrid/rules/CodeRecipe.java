package io.github.pangrid.rules;

import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Grid;
import io.github.pangrid.report.PangridException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.stream.IntStream;

/**
 * What the description of a solution code asks for. One word that is not known could change the
 * code, so it is understood whole or not at all.
 */
final class CodeRecipe {
  enum Kind {
    ROW,
    COLUMN,
    BOX,
    CELLS,
    TILES
  }

  /** What one phrase names, such as "rows 2 and 4". */
  record Part(Kind kind, List<List<Cell>> lines) {}

  /** A word that starts like the nth entry's means n. */
  private static final List<String> NUMBERS =
      List.of(
          "one|first|top|left|erst|oberst",
          "two|second|zweit",
          "three|third|dritt",
          "four|viert",
          "five|fifth|fünft",
          "six|sechst",
          "seven|siebt",
          "eight|acht",
          "nin|neunt");

  final List<Part> parts = new ArrayList<>();
  final List<Integer> lengths = new ArrayList<>();
  String gap = "";

  private final Grid grid;

  /** The parts before this one have had their direction said. */
  private int undirected;

  /** Whether words such as "of the" tie what comes next to the last part, and do not add to it. */
  private boolean qualifying;

  private boolean joined = true;

  CodeRecipe(String description, Grid grid) {
    this.grid = grid;
    String rest = description.strip();
    while (!rest.isEmpty()) {
      rest = rest.substring(readPhrase(rest)).replaceFirst("^[\\h\\r]+", "");
    }
    if (parts.isEmpty()) {
      throw notUnderstood(description);
    }
  }

  /** Returns its length. */
  private int readPhrase(String text) {
    for (CodeWord word : CodeWord.values()) {
      Matcher phrase = word.pattern.matcher(text);
      if (phrase.lookingAt() && follow(word, phrase)) {
        return phrase.end();
      }
    }
    throw notUnderstood(text);
  }

  private static PangridException notUnderstood(String words) {
    return new PangridException(
        "the solution code's description is not understood at \""
            + words.replaceAll("(?s)(.{40}\\S*)\\s.*", "$1 …")
            + "\". pangrid knows rows, columns, boxes, cells, diagonals and the tiles' order, as in"
            + " \"row 4, column 2, tiles\" or \"diagonal from top left to bottom right\"");
  }

  /** Returns whether the phrase makes sense where it stands. */
  private boolean follow(CodeWord word, Matcher phrase) {
    return switch (word) {
      case EXAMPLE, GAPS_IGNORED, NO_SEPARATOR -> true;
      case LENGTH -> lengths.add(Integer.valueOf(phrase.group("length")));
      case TILES -> add(Kind.TILES, List.of());
      case CELL -> add(Kind.CELLS, List.of(cell(phrase.group("row"), phrase.group("col"))));
      case DIAGONAL -> add(Kind.CELLS, List.of(diagonal(lower(phrase.group("from")))));
      case NUMBERED, RANKED -> addLines(lower(phrase.group("kind")), phrase.group("numbers"));
      case RUN ->
          addRun(lower(phrase.group("kind")), lower(phrase.group("end")), phrase.group("numbers"));
      case FORWARD -> {
        undirected = parts.size();
        yield true;
      }
      case LEFTWARD -> reverse(List.of(Kind.ROW));
      case UPWARD -> reverse(List.of(Kind.COLUMN));
      case BACKWARD -> reverse(List.of(Kind.ROW, Kind.COLUMN));
      case GAP_LETTER -> {
        gap = phrase.group("letter");
        yield true;
      }
      case THEN, FILLER -> {
        joined |= word == CodeWord.THEN;
        qualifying = !joined && !phrase.group().equals(")");
        yield true;
      }
    };
  }

  private static String lower(String words) {
    return words.toLowerCase(Locale.ROOT);
  }

  private boolean add(Kind kind, List<List<Cell>> lines) {
    joined = false;
    return !qualifying && parts.add(new Part(kind, lines));
  }

  /** In "row 1, row 2, right to left" it is not plain which rows are meant. */
  private boolean reverse(List<Kind> kinds) {
    List<Part> meant =
        parts.subList(undirected, parts.size()).stream()
            .filter(part -> kinds.contains(part.kind()))
            .toList();
    if (meant.size() != 1) {
      return false;
    }
    meant.get(0).lines().forEach(Collections::reverse);
    undirected = parts.size();
    return true;
  }

  private boolean addLines(String name, String numbers) {
    Kind kind = name.startsWith("b") ? Kind.BOX : name.matches("[cs].*") ? Kind.COLUMN : Kind.ROW;
    List<List<Cell>> lines = new ArrayList<>();
    Matcher number = CodeWord.ONE_NUMBER.matcher(lower(numbers));
    for (int last = 0; number.find(); ) {
      int next = number(number.group("number"), count(kind));
      int first = number.group("to") == null ? next : last + 1;
      if (first > next || (kind == Kind.BOX && !number.group("number").matches("\\d+"))) {
        return false;
      }
      IntStream.rangeClosed(first, next).forEach(each -> lines.add(line(kind, each)));
      last = next;
    }
    return add(kind, lines);
  }

  private boolean addRun(String name, String end, String length) {
    int all = name.equals("rows") ? grid.rows() : grid.cols();
    int some = number(lower(length), all);
    return addLines(name, end.matches("first|top") ? "1-" + some : (all - some + 1) + "-" + all);
  }

  private int count(Kind kind) {
    return switch (kind) {
      case BOX -> grid.regions().size();
      case ROW -> grid.rows();
      default -> grid.cols();
    };
  }

  private static int number(String word, int count) {
    if (Character.isDigit(word.charAt(0))) {
      return Integer.parseInt(word.replaceAll("\\D", ""));
    } else if (word.matches("middle|central|mittler.*")) {
      if (count % 2 == 0) {
        throw notUnderstood(word);
      }
      return count / 2 + 1;
    } else if (word.matches("second.+|vorletzt.*")) {
      return count - 1;
    }
    return IntStream.rangeClosed(1, NUMBERS.size())
        .filter(number -> word.matches("(" + NUMBERS.get(number - 1) + ").*"))
        .findFirst()
        .orElse(count);
  }

  private List<Cell> line(Kind kind, int number) {
    String name = lower(kind.name()) + " " + number;
    if (kind == Kind.BOX) {
      return onBoard(
          number > 0 && number <= count(kind) ? grid.regions().get(number - 1) : List.of(), name);
    }
    return onBoard(
        grid.cells().stream()
            .filter(cell -> (kind == Kind.ROW ? cell.row() : cell.col()) == number)
            .toList(),
        name);
  }

  private List<Cell> cell(String row, String col) {
    Cell cell = new Cell(Integer.parseInt(row), Integer.parseInt(col));
    return onBoard(grid.contains(cell) ? List.of(cell) : List.of(), cell.toString());
  }

  private List<Cell> diagonal(String corner) {
    boolean top = corner.matches(".*(top|upper|oben).*");
    boolean left = corner.matches(".*(left|links).*");
    int side = grid.rows() == grid.cols() ? grid.rows() : 0;
    return onBoard(
        IntStream.range(0, side)
            .mapToObj(i -> new Cell(top ? 1 + i : side - i, left ? 1 + i : side - i))
            .toList(),
        "a diagonal");
  }

  private List<Cell> onBoard(List<Cell> cells, String name) {
    if (cells.isEmpty() || !grid.isSquare()) {
      throw new PangridException(
          "the solution code asks for "
              + name
              + ", which this "
              + grid.describe()
              + " board does not have");
    }
    return new ArrayList<>(cells);
  }
}
