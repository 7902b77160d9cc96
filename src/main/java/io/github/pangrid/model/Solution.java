package io.github.pangrid.model;

import io.github.pangrid.model.Clue.Shading;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * What a solver enters: a puzzle's answer, or someone's progress towards it.
 *
 * @param digits givens included
 * @param any cells in which every entry is right
 * @param empty cells that must stay empty
 * @param lines through cells; one that is listed twice is a double line, as is an edge
 * @param edges along the sides of cells
 * @param walls across a cell, from side to side
 * @param symbols each is a {@link Figure.Symbol}
 * @param marks the rest of the drawing, such as crosses and notes
 * @param moves of tiles, in a working order
 * @param alternatives other answers that are right too
 */
public record Solution(
    Map<Cell, String> digits,
    List<Cell> any,
    List<Cell> empty,
    PencilMarks pencilMarks,
    List<Shading> shading,
    List<Segment> lines,
    List<Segment> edges,
    List<Segment> walls,
    List<Mark> symbols,
    List<Mark> marks,
    List<Move> moves,
    List<Solution> alternatives) {

  public static final Solution NONE = builder().build();

  public Solution {
    digits = Sorted.map(digits);
    any = Sorted.list(any);
    empty = Sorted.list(empty);
    shading = List.copyOf(shading);
    lines = sorted(lines);
    edges = sorted(edges);
    walls = sorted(walls);
    symbols = List.copyOf(symbols);
    marks = List.copyOf(marks);
    moves = List.copyOf(moves);
    alternatives = List.copyOf(alternatives);
  }

  /** The cells that a tile steps on, without the one that it starts from. */
  public record Move(Cell tile, List<Cell> path) {
    public Move {
      path = List.copyOf(path);
    }
  }

  private static List<Segment> sorted(List<Segment> segments) {
    return Sorted.by(Comparator.<Segment>naturalOrder(), segments);
  }

  public static Solution ofDigits(Map<Cell, String> digits) {
    return builder().digits(digits).build();
  }

  public boolean isEmpty() {
    return digits.isEmpty()
        && any.isEmpty()
        && empty.isEmpty()
        && pencilMarks.isEmpty()
        && !hasDrawing()
        && moves.isEmpty()
        && alternatives.isEmpty();
  }

  /** Whether it holds shading, lines, edges, walls, symbols or marks. */
  public boolean hasDrawing() {
    return shading.size()
            + lines.size()
            + edges.size()
            + walls.size()
            + symbols.size()
            + marks.size()
        > 0;
  }

  public static Builder builder() {
    return new Builder();
  }

  public Builder toBuilder() {
    return builder()
        .digits(digits)
        .any(any)
        .empty(empty)
        .pencilMarks(pencilMarks)
        .shading(shading)
        .lines(lines)
        .edges(edges)
        .walls(walls)
        .symbols(symbols)
        .marks(marks)
        .moves(moves)
        .alternatives(alternatives);
  }

  /** Starts empty. Each method replaces one part. */
  public static final class Builder {
    private Map<Cell, String> digits = Map.of();
    private List<Cell> any = List.of();
    private List<Cell> empty = List.of();
    private PencilMarks pencilMarks = PencilMarks.NONE;
    private List<Shading> shading = List.of();
    private List<Segment> lines = List.of();
    private List<Segment> edges = List.of();
    private List<Segment> walls = List.of();
    private List<Mark> symbols = List.of();
    private List<Mark> marks = List.of();
    private List<Move> moves = List.of();
    private List<Solution> alternatives = List.of();

    private Builder() {}

    public Builder digits(Map<Cell, String> value) {
      digits = value;
      return this;
    }

    public Builder any(List<Cell> value) {
      any = value;
      return this;
    }

    public Builder empty(List<Cell> value) {
      empty = value;
      return this;
    }

    public Builder pencilMarks(PencilMarks value) {
      pencilMarks = value;
      return this;
    }

    public Builder shading(List<Shading> value) {
      shading = value;
      return this;
    }

    public Builder lines(List<Segment> value) {
      lines = value;
      return this;
    }

    public Builder edges(List<Segment> value) {
      edges = value;
      return this;
    }

    public Builder walls(List<Segment> value) {
      walls = value;
      return this;
    }

    public Builder symbols(List<Mark> value) {
      symbols = value;
      return this;
    }

    public Builder marks(List<Mark> value) {
      marks = value;
      return this;
    }

    public Builder moves(List<Move> value) {
      moves = value;
      return this;
    }

    public Builder alternatives(List<Solution> value) {
      alternatives = value;
      return this;
    }

    public Solution build() {
      return new Solution(
          digits,
          any,
          empty,
          pencilMarks,
          shading,
          lines,
          edges,
          walls,
          symbols,
          marks,
          moves,
          alternatives);
    }
  }
}
