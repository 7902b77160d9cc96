package io.github.pangrid.model;

import static io.github.pangrid.model.Requirements.atLeastOne;
import static io.github.pangrid.model.Requirements.require;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The clues of variant sudoku whose rule has parameters, or that setters draw in several ways. */
public sealed interface Variant extends Clue.General {
  /** How a group of cells is shown. */
  enum Form implements Named {
    CAGE,
    SHADING,
    /** A ring in each cell. */
    CIRCLES,
    /** On the edge or the vertex that the cells share. */
    DOT,
    LINE,
    /** A line with a bulb on its first cell. */
    THERMOMETER,
    /** A line with a head on its last cell. */
    ARROW,
    /** A label before the first cell, with an arrow if the cells lie on a diagonal. */
    OUTSIDE;

    /** Whether its cells come one after another. The others' are in reading order. */
    public boolean isPath() {
      return compareTo(LINE) >= 0;
    }

    List<Cell> ordered(List<Cell> cells) {
      return isPath() ? atLeastOne(cells) : Requirements.inReadingOrder(cells);
    }
  }

  /** A variant that is drawn in one of the forms. */
  sealed interface Formed extends Variant {
    Form form();
  }

  /**
   * The digits of a group meet a condition together.
   *
   * @param label what is written on it; may be empty
   */
  record Total(Form form, List<Cell> cells, String label, Condition condition) implements Formed {
    public Total {
      cells = form.ordered(cells);
    }

    @Override
    public String type() {
      return "total";
    }
  }

  /**
   * Neighbours meet a condition: each {@code span} cells in a row of a path, and in any other group
   * each two that share an edge.
   *
   * @param label what is written on it; may be empty
   */
  record Relation(Form form, List<Cell> cells, String label, int span, Condition condition)
      implements Formed {
    private static final int WIDEST = 9;

    public Relation {
      cells = form.ordered(cells);
      require(span >= 2 && span <= WIDEST, "the span must be from 2 to " + WIDEST);
      require(span == 2 || form.isPath(), "only a line has a span other than 2");
    }

    @Override
    public String type() {
      return "relation";
    }
  }

  /**
   * All over the board, the cells within a reach of each other meet a condition.
   *
   * @param unless the types of the clues that exempt the cells that they join
   */
  record Neighbours(Reach reach, Condition condition, List<String> unless) implements Variant {
    public Neighbours {
      unless = Sorted.list(unless);
    }

    /** Which cells are taken together, in reading order. */
    public enum Reach implements Named {
      /** Two that share an edge. */
      SIDE,
      /** Two that share just a vertex. */
      CORNER,
      KING,
      KNIGHT,
      /** Two side by side in a row. */
      ROW,
      COLUMN,
      /** Two that touch along a diagonal from the bottom left to the top right. */
      RISING,
      FALLING,
      /** Three in a row, across or down. */
      THREE,
      /** Four round a vertex. */
      BLOCK
    }

    @Override
    public String type() {
      return "neighbours";
    }

    @Override
    public List<Cell> cells() {
      return List.of();
    }
  }

  /** Groups whose sums are all equal, all different, or rising. */
  record Sums(Kind kind, Form form, List<List<Cell>> groups) implements Formed {
    public Sums {
      groups = groups.stream().map(form::ordered).toList();
      require(groups.size() > 1, "it needs at least two groups");
    }

    /** How the sums compare. */
    public enum Kind implements Named {
      EQUAL_SUMS,
      DISTINCT_SUMS,
      /** Each is greater than the one before it. */
      RISING_SUMS
    }

    @Override
    public String type() {
      return kind.id();
    }

    @Override
    public List<Cell> cells() {
      return groups.stream().flatMap(List::stream).distinct().toList();
    }
  }

  /**
   * The number in a bulb is a measure of some cells, as on an average or a product arrow.
   *
   * @param measured may include the bulb
   */
  record Counter(List<Cell> bulb, Condition.Measure measure, Form form, List<Cell> measured)
      implements Formed {
    private static final int LONGEST_BULB = 4;

    public Counter {
      bulb = Requirements.inReadingOrder(bulb);
      measured = form.ordered(measured);
      require(bulb.size() <= LONGEST_BULB, "a bulb has at most " + LONGEST_BULB + " cells");
    }

    @Override
    public String type() {
      return "counter";
    }

    @Override
    public List<Cell> cells() {
      return Stream.concat(bulb.stream(), measured.stream()).distinct().toList();
    }
  }

  /**
   * A rule on which digits a group holds.
   *
   * @param digits those that the clue shows; empty for the kinds that show none
   */
  record Contents(Kind kind, Form form, List<Cell> cells, List<Integer> digits) implements Formed {
    public Contents {
      cells = form.ordered(cells);
      digits = List.copyOf(digits);
      boolean showsDigits = kind.compareTo(Kind.LOOK_AND_SAY) >= 0;
      require(
          digits.isEmpty() != showsDigits, showsDigits ? "it needs digits" : "it takes no digits");
      require(digits.stream().allMatch(digit -> digit >= 0), "a digit cannot be negative");
      require(
          kind != Kind.LOOK_AND_SAY || digits.size() % 2 == 0,
          "its digits must be pairs of a count and a digit");
      require(
          kind != Kind.MAGIC_SQUARE || isSquare(cells),
          "its cells must make a square, in reading order");
    }

    /** Whether the cells are a square block, in reading order. */
    public static boolean isSquare(List<Cell> cells) {
      int last = (int) Math.sqrt(cells.size()) - 1;
      return last > 0 && cells.equals(Cell.block(cells.get(0), cells.get(0).plus(last, last)));
    }

    /** What is asked of the group. */
    public enum Kind implements Named {
      NO_REPEATS,
      /** A digit N that it holds, it holds N times. */
      COUNTING_CIRCLES,
      /** Its rows, columns and two diagonals have one sum. */
      MAGIC_SQUARE,
      /** The digits are pairs: 2, 3 is exactly two 3s. */
      LOOK_AND_SAY,
      /** It holds each of the digits, as often as that is listed or more. */
      OUTSIDE_DIGITS,
      /** It holds none of the digits. */
      ANTI_QUADRUPLE
    }

    @Override
    public String type() {
      return kind.id();
    }
  }

  /**
   * Groups of digits that must mix: as many cells in a row of a line as there are groups, or each
   * 2×2 block of the board, hold a digit of every group.
   *
   * @param cells the line; empty for the rule on blocks
   */
  record Mix(List<Cell> cells, List<List<Integer>> groups) implements Variant {
    public Mix {
      cells = List.copyOf(cells);
      groups = groups.stream().map(Sorted::list).toList();
      List<Integer> all = groups.stream().flatMap(List::stream).toList();
      require(
          !groups.isEmpty() && groups.stream().noneMatch(List::isEmpty),
          "it needs groups, each with a digit");
      require(Set.copyOf(all).size() == all.size(), "no digit may be in two groups");
    }

    @Override
    public String type() {
      return cells.isEmpty() ? "mixed-blocks" : "mixed-line";
    }
  }

  /**
   * Each letter stands for one number: the digit of a cell that has it, and the total of a cage or
   * an outside clue that has it as its label.
   *
   * @param letters of the cells, in their order
   * @param distinct whether different letters stand for different numbers
   */
  record LetterValues(List<Cell> cells, List<String> letters, boolean distinct) implements Variant {
    public LetterValues {
      cells = List.copyOf(cells);
      letters = List.copyOf(letters);
      require(cells.size() == letters.size(), "it needs as many letters as cells");
      require(
          letters.stream().allMatch(LetterValues::isLetter),
          "each of its letters must be one letter");
    }

    /** Whether a label is one that stands for a number. */
    public static boolean isLetter(String label) {
      return label.length() == 1 && Character.isLetter(label.charAt(0));
    }

    @Override
    public String type() {
      return "letter-values";
    }
  }
}
