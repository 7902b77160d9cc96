package io.github.pangrid.inspect;

import io.github.pangrid.clue.Catalogue;
import io.github.pangrid.clue.entry.Entry;
import io.github.pangrid.model.Cell;
import io.github.pangrid.model.Named;
import java.util.List;

/**
 * One way in which two puzzles differ.
 *
 * @param what a clue's type, a text's name, or the part's own name
 * @param side which of the two has it
 * @param inA what there is to say of it in the first puzzle, as {@code inB} in the second; may be
 *     empty
 */
public record Difference(
    Part part, String what, Side side, List<Cell> cells, String inA, String inB) {
  public Difference {
    cells = List.copyOf(cells);
  }

  static Difference onlyIn(Side side, Part part, String what, List<Cell> cells, String detail) {
    return new Difference(
        part, what, side, cells, side == Side.A ? detail : "", side == Side.A ? "" : detail);
  }

  /** For two puzzles that stand side by side: {@code "5" in A, "6" in B}. */
  public String message() {
    if (side == Side.BOTH) {
      return inA + " in A, " + inB + " in B";
    }
    String detail = inA + inB;
    boolean worded = detail.isEmpty() || detail.endsWith("\"") || part == Part.DRAWING;
    return (detail + (worded ? " " : ", ") + "only in " + side.name()).strip();
  }

  /** For a B that was made from A, and is the sentence's subject: {@code lacks the given "5"}. */
  public String asChange() {
    return switch (side) {
      case A -> "lacks " + named(inA);
      case B -> "adds " + named(inB);
      case BOTH -> "has " + named(inB) + " in place of " + inA;
    };
  }

  private String named(String detail) {
    String subject =
        switch (part) {
          case DRAWING -> what.equals("text") ? "the text" : "";
          case ANNOTATIONS -> clueName();
          case SOLUTION -> what.equals("solution") ? "the answer" : "the answer's " + what;
          case FOG -> what.equals("fog") ? "the fog" : "the fog " + what;
          case TEXT, GRID, GIVENS -> "the " + what.replace('-', ' ');
        };
    return (subject + " " + detail).strip();
  }

  private String clueName() {
    String name = Catalogue.traits(what).name();
    return Catalogue.find(what).map(Entry::hasDrawing).orElse(true)
        ? "the " + name
        : "the rule \"" + name + "\"";
  }

  public enum Part implements Named {
    TEXT,
    GRID,
    GIVENS,
    ANNOTATIONS,
    DRAWING,
    FOG,
    SOLUTION
  }

  public enum Side implements Named {
    A,
    B,
    /** Both have it, but not alike. */
    BOTH
  }
}
