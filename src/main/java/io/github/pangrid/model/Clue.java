package io.github.pangrid.model;

import static io.github.pangrid.model.Requirements.atLeastOne;
import static io.github.pangrid.model.Requirements.inReadingOrder;
import static io.github.pangrid.model.Requirements.require;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an {@link Annotation} means. More kinds will be added. */
public sealed interface Clue {
  /** Its name in the JSON form. */
  String type();

  /** The cells that it lies on; none for a rule about the whole board. */
  List<Cell> cells();

  /** No digit repeats in a row or a column of the block with these corners. */
  record Latin(Cell from, Cell to) implements Clue {
    public Latin {
      require(
          from.row() <= to.row() && from.col() <= to.col(),
          "from must be the top-left corner, and to the bottom-right");
    }

    public boolean covers(Cell cell) {
      return cell.row() >= from.row()
          && cell.row() <= to.row()
          && cell.col() >= from.col()
          && cell.col() <= to.col();
    }

    /** Its rows, then its columns. */
    public List<List<Cell>> groups() {
      List<List<Cell>> groups = new ArrayList<>();
      for (int row = from.row(); row <= to.row(); row++) {
        groups.add(Cell.block(new Cell(row, from.col()), new Cell(row, to.col())));
      }
      for (int col = from.col(); col <= to.col(); col++) {
        groups.add(Cell.block(new Cell(from.row(), col), new Cell(to.row(), col)));
      }
      return groups;
    }

    @Override
    public String type() {
      return "latin";
    }

    @Override
    public List<Cell> cells() {
      return Cell.block(from, to);
    }
  }

  /** A rule about the whole board. */
  enum Global implements Clue, Named {
    DISTINCT_REGIONS,
    DISJOINT_GROUPS,
    ANTI_KNIGHT,
    ANTI_KING,
    /** Neighbours are not consecutive, unless a dot lies between them. */
    NON_CONSECUTIVE,
    /** All black dots are given. */
    NEGATIVE_RATIO,
    /** All X and V are given. */
    NEGATIVE_XV,
    /** Every 5 has a 1 above it or a 9 below it. */
    DUTCH_FLATMATES,
    /** All rows, columns and regions hold the same digits, which the solver picks. */
    SAME_DIGITS;

    @Override
    public String type() {
      return id();
    }

    @Override
    public List<Cell> cells() {
      return List.of();
    }
  }

  /** No digit repeats on the diagonal between two cells. {@code from} is the upper one. */
  record Diagonal(Cell from, Cell to) implements Clue {
    public Diagonal {
      require(
          to.row() > from.row() && to.row() - from.row() == Math.abs(to.col() - from.col()),
          "to must lie diagonally below from");
    }

    public boolean rises() {
      return to.col() < from.col();
    }

    @Override
    public String type() {
      return "diagonal";
    }

    @Override
    public List<Cell> cells() {
      return IntStream.rangeClosed(0, to.row() - from.row())
          .mapToObj(i -> from.plus(i, rises() ? -i : i))
          .toList();
    }
  }

  /**
   * Outlined cells, with a sum or a label of no known meaning.
   *
   * @param label empty if there is none
   * @param unique whether digits may not repeat in it
   */
  record Cage(List<Cell> cells, @Nullable Integer sum, String label, boolean unique)
      implements Clue {
    public Cage {
      cells = inReadingOrder(cells);
      require(sum == null || label.isEmpty(), "a cage has a sum or a label, not both");
    }

    /** What stands in its corner. */
    public String text() {
      return sum == null ? label : sum.toString();
    }

    @Override
    public String type() {
      return "cage";
    }
  }

  /** Cells that share a rule. */
  record Area(Kind kind, List<Cell> cells) implements Clue {
    public Area {
      cells = inReadingOrder(cells);
    }

    public enum Kind implements Named {
      EXTRA_REGION,
      ROW_INDEXER,
      COLUMN_INDEXER,
      BOX_INDEXER
    }

    @Override
    public String type() {
      return kind.id();
    }
  }

  /**
   * Coloured cells.
   *
   * @param colors several divide each cell into wedges
   * @param meaning such as {@link #WALL}; empty if unknown
   */
  record Shading(List<Cell> cells, List<Color> colors, String meaning) implements Clue {
    /** The meaning of cells that no tile may enter. */
    public static final String WALL = "wall";

    public Shading {
      cells = inReadingOrder(cells);
      colors = List.copyOf(colors);
      require(!colors.isEmpty(), "shading needs a colour");
    }

    @Override
    public String type() {
      return "shading";
    }
  }

  /** A tile that moves once, exactly so many steps, and stops on that digit. */
  record Tile(Cell cell, int steps) implements Clue {
    public Tile {
      require(steps > 0, "a tile moves at least one step");
    }

    @Override
    public String type() {
      return "tile";
    }

    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /** A clue about the cycles that a row or column makes when its digits are read as positions. */
  record Cycle(List<Cell> cells, Rule rule, Direction direction) implements Clue {
    public Cycle {
      cells = inReadingOrder(cells);
      if (rule == Rule.COMPLETE) {
        boolean inRow = cells.stream().map(Cell::row).distinct().count() == 1;
        boolean inColumn = cells.stream().map(Cell::col).distinct().count() == 1;
        require(
            inRow || inColumn,
            "the cycle cage " + cells + " lies in neither one row nor one column");
        require(
            (inRow || !direction.isHorizontal()) && (inColumn || !direction.isVertical()),
            "the cycle cage " + cells + " does not lie in the direction " + direction.id());
      }
    }

    public enum Rule implements Named {
      /** Each cell's digit is the length of its cycle. */
      ORDER,
      /** The cells are exactly one cycle. */
      COMPLETE
    }

    public enum Direction implements Named {
      HORIZONTAL,
      VERTICAL,
      BOTH;

      public boolean isHorizontal() {
        return this != VERTICAL;
      }

      public boolean isVertical() {
        return this != HORIZONTAL;
      }
    }

    @Override
    public String type() {
      return "cycle";
    }
  }

  /**
   * A line through cells, in order. A thermometer starts at its bulb; a branch is another one.
   *
   * @param value a whisper's least difference, the sum of a sum line's runs, or a bulbless
   *     thermometer's least step, where it is not the usual one
   */
  record Line(Kind kind, List<Cell> cells, @Nullable Integer value) implements Clue {
    public Line {
      cells = atLeastOne(cells);
    }

    public enum Kind implements Named {
      THERMOMETER,
      SLOW_THERMOMETER,
      PALINDROME,
      BETWEEN,
      DOUBLE_ARROW,
      LOCKOUT,
      RENBAN,
      WHISPER,
      REGION_SUM,
      ENTROPIC,
      MODULAR,
      PARITY,
      NABNER,
      ZIPPER,
      SEQUENCE,
      SAME_DIFFERENCE,
      SUM_LINE,
      INDEX_LINE,
      SPLIT_PEA,
      BULBLESS_THERMOMETER,
      REGION_TOTAL
    }

    @Override
    public String type() {
      return kind.id();
    }
  }

  /**
   * The digits on each line add up to the number in the bulb.
   *
   * @param lines each starts with a cell of the bulb, which is not added
   */
  record Arrow(List<Cell> bulb, List<List<Cell>> lines) implements Clue {
    public Arrow {
      bulb = inReadingOrder(bulb);
      lines = lines.stream().map(List::copyOf).toList();
      for (List<Cell> line : lines) {
        require(
            line.size() > 1 && bulb.contains(line.get(0)),
            "an arrow's line starts in its bulb and leaves that cell");
      }
    }

    @Override
    public String type() {
      return "arrow";
    }

    @Override
    public List<Cell> cells() {
      return Stream.concat(bulb.stream(), lines.stream().flatMap(List::stream)).distinct().toList();
    }
  }

  /**
   * A clue between two cells. In an inequality the first is the smaller.
   *
   * @param value the difference (1 if null), the ratio (2 if null) or the sum
   */
  record Pair(Kind kind, Cell first, Cell second, @Nullable Integer value) implements Clue {
    public Pair {
      require(!first.equals(second), "its two cells must differ");
      if (kind != Kind.INEQUALITY && first.compareTo(second) > 0) {
        Cell earlier = second;
        second = first;
        first = earlier;
      }
    }

    public enum Kind implements Named {
      DIFFERENCE,
      RATIO,
      XV,
      INEQUALITY
    }

    @Override
    public String type() {
      return kind.id();
    }

    @Override
    public List<Cell> cells() {
      return List.of(first, second);
    }
  }

  /** The digits all appear in the four cells round a vertex. */
  record Quadruple(List<Cell> cells, List<String> digits) implements Clue {
    public Quadruple {
      cells = inReadingOrder(cells);
      digits = List.copyOf(digits);
      require(
          cells.size() == 4 && cells.equals(Cell.block(cells.get(0), cells.get(0).plus(1, 1))),
          "a quadruple needs the four cells round one vertex");
    }

    @Override
    public String type() {
      return "quadruple";
    }
  }

  /** A clue about one cell's digit. */
  record Marker(Kind kind, Cell cell) implements Clue {
    public enum Kind implements Named {
      ODD,
      EVEN,
      MINIMUM,
      MAXIMUM
    }

    @Override
    public String type() {
      return kind.id();
    }

    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /** The cell holds one of these digits. */
  record Candidates(Cell cell, List<String> digits) implements Clue {
    public Candidates {
      digits = List.copyOf(digits);
    }

    @Override
    public String type() {
      return "candidates";
    }

    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /**
   * A clue outside the board about the cells that it looks along.
   *
   * @param label stands in place of a value, such as {@code ?}; empty if there is none
   */
  record Outside(Kind kind, Cell cell, Heading direction, @Nullable Integer value, String label)
      implements Clue {
    public Outside {
      require(value == null || label.isEmpty(), "it has a value or a label, not both");
    }

    public enum Kind implements Named {
      LITTLE_KILLER,
      SANDWICH,
      X_SUM,
      SKYSCRAPER,
      NUMBERED_ROOM
    }

    public String text() {
      return value == null ? label : value.toString();
    }

    @Override
    public String type() {
      return kind.id();
    }

    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }
  }

  /**
   * Each cell of {@code original} holds the same digit as the cell of {@code copy} at its index.
   */
  record Clone(List<Cell> original, List<Cell> copy) implements Clue {
    public Clone {
      original = atLeastOne(original);
      copy = List.copyOf(copy);
      require(original.size() == copy.size(), "a clone's two parts must have as many cells");
    }

    @Override
    public String type() {
      return "clone";
    }

    @Override
    public List<Cell> cells() {
      return Stream.concat(original.stream(), copy.stream()).toList();
    }
  }

  /** The rules or a clue of a pencil puzzle, which has no digits to find. */
  sealed interface Pencil extends Clue permits Genre, PencilClue {}

  /** The clues of variant sudoku that have parameters: see {@link Variant}. */
  sealed interface General extends Clue permits Variant {}

  /** A rule under which the solver finds more than digits. */
  sealed interface Hidden extends Clue permits ModifierCells, Partition {
    @Override
    default List<Cell> cells() {
      return List.of();
    }
  }

  /**
   * A constraint that a setter has programmed in one tool. It is kept for that tool, and never run.
   *
   * @param tool the id of the tool's format
   * @param definition all that the tool stores of it, as the text of a JSON object
   */
  record Custom(String tool, String name, String definition) implements Clue {
    @Override
    public String type() {
      return "custom";
    }

    @Override
    public List<Cell> cells() {
      return List.of();
    }
  }

  /**
   * A type that this release does not know. It passes through JSON unchanged.
   *
   * @param fields its other fields, as the text of a JSON object
   */
  record Unknown(String type, String fields) implements Clue {
    @Override
    public List<Cell> cells() {
      return List.of();
    }
  }
}
